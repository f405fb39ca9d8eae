import { Command } from 'commander';
import { diagnose } from '../lib/analysis/findings/diagnose';
import { readHanoi } from '../lib/subjects/hanoi/infer/read-hanoi';
import { judge } from '../lib/subjects/hanoi/verdict';
import { runtimes } from '../lib/languages/sandbox/node/runtime';
import { Recorder } from '../lib/languages/sandbox/recorder';
import { RecordedTrace } from '../lib/trace/recorded-trace';
import { readProgram } from './trace-file';
import { traceJson } from './trace-summary';
import { harmless, traceText } from './trace-text';

const Status = { finished: 0, failed: 1, notRun: 2 };

interface Options {
  stdin?: string;
  json?: boolean;
}

/** JSON escapes only some control characters by itself; the rest are escaped in its own way. */
function printJson(report: object): void {
  console.log(harmless(JSON.stringify(report)));
}

async function run(file: string, { stdin = '', json }: Options): Promise<number> {
  const { source, language } = await readProgram(file);
  const recorder = new Recorder(runtimes[language]);
  const program = { source, stdin: stdin.replace(/\r\n?/g, '\n') };
  const trace = RecordedTrace.from(await recorder.record(program).finally(() => recorder.close()));
  const findings = diagnose(source, language, trace);
  if (json) {
    printJson(traceJson(trace, findings));
  } else {
    const reading = readHanoi(trace);
    const verdict = reading && { ...judge(reading, trace), evidence: reading.evidence };
    console.log(traceText(trace, findings, verdict));
  }
  return trace.outcome.error || trace.outcome.stopped ? Status.failed : Status.finished;
}

export const traceCommand = new Command('trace')
  .description('run a Python or JavaScript program, and outline its calls')
  .argument('<file>', 'the program')
  .option('--stdin <text>', 'the input that the program reads')
  .option('--json', 'print one JSON object in place of the outline')
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode && Status.notRun))
  .action(async (file: string, options: Options) => {
    process.exitCode = await run(file, options).catch(({ message }: Error) => {
      const error = { type: 'NotRun', line: null, message };
      console.error(harmless(`unwind: ${message}`));
      if (options.json)
        printJson({ stdout: '', calls: {}, maxDepth: 0, error, hanoi: null, findings: [] });
      return Status.notRun;
    });
  });
