import type { Outcome } from '../../trace/tape';
import type { Limits } from '../limits';
import type { Program, RunnerScope, RuntimeFiles } from './protocol';

export interface TapeSink {
  chunk(words: Int32Array, values: string): void;
  end(outcome: Outcome): void;
}

export type Boot = (
  files: RuntimeFiles,
  limits: Limits,
  sink: TapeSink,
) => Promise<(program: Program, limits: Limits) => void | Promise<void>>;

/** The runner's side of the protocol, the same for every language and container. */
export function serveRunner(boot: Boot): void {
  const scope = globalThis as unknown as RunnerScope;
  const post = scope.postMessage.bind(scope);
  const sink: TapeSink = {
    chunk: (words, values) => post({ type: 'chunk', words, values }),
    end: (outcome) => post({ type: 'end', outcome }),
  };
  let run: Awaited<ReturnType<Boot>>;
  let limits: Limits;
  scope.onmessage = async ({ data }) => {
    try {
      if (data.type === 'run') {
        const events = Math.min(limits.events, data.program.mostEvents ?? Infinity);
        return await run(data.program, { ...limits, events });
      }
      limits = data.limits;
      run = await boot(data.files, limits, sink);
      post({ type: 'ready' });
    } catch (error) {
      post({ type: 'broken', message: String(error).slice(0, 1000) });
    }
  };
}
