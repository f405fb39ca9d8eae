import { afterAll } from 'vitest';
import { javascriptRuntime } from '$lib/languages/sandbox/node/runtime';
import { Recorder } from '$lib/languages/sandbox/recorder';
import { RecordedTrace } from '$lib/trace/recorded-trace';

/** One runner for a file of tests, as a function from a program to its trace. */
export function javascriptTracer(limits) {
  const recorder = new Recorder(javascriptRuntime, limits);
  afterAll(() => recorder.close());
  return async (source, options, signal) =>
    RecordedTrace.from(await recorder.record({ source, ...options }, signal));
}
