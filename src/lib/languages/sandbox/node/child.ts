// A child process that plays the part of a worker. The runner script gets a new JavaScript realm
// that holds only what is listed here: no process, no modules, no network.
import { createContext, runInContext } from 'node:vm';
import { Worker, isMainThread, parentPort } from 'node:worker_threads';
import type { ToRunner } from '../protocol';

export type ToChild = ToRunner | { type: 'script'; script: string };

if (isMainThread) {
  // The program never yields, so it runs on a thread while this one keeps its messages flowing.
  const worker = new Worker(new URL(import.meta.url), { resourceLimits: { stackSizeMb: 8 } });
  process.on('message', (message) => worker.postMessage(message));
  process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
  worker.on('message', (message) => process.send!(message));
} else {
  const silent = (): void => {};
  const realm = createContext(
    {
      postMessage: (message: unknown) => parentPort!.postMessage(message),
      console: { log: silent, warn: silent, error: silent },
      crypto: {
        getRandomValues: (bytes: Uint8Array<ArrayBuffer>) => crypto.getRandomValues(bytes),
      },
      performance: { now: () => performance.now(), timeOrigin: performance.timeOrigin },
      setTimeout: (callback: () => void, delay: number) => Number(setTimeout(callback, delay)),
      clearTimeout: (id: number) => clearTimeout(id),
      location: 'unwind:/',
      AbortController,
      TextDecoder,
      TextEncoder,
      URL,
    },
    { codeGeneration: { strings: false } },
  );
  runInContext(
    `globalThis.self = globalThis;
     globalThis.WorkerGlobalScope = class { static [Symbol.hasInstance] = () => true };`,
    realm,
  );
  parentPort!.on('message', (data: ToChild) => {
    if (data.type === 'script') runInContext(data.script, realm);
    else realm.onmessage({ data });
  });
}
