import { afterAll } from 'vitest';
import { pythonRuntime } from '$lib/languages/sandbox/node/runtime';
import { Recorder } from '$lib/languages/sandbox/recorder';
import { formatCall, formatValue, plainNotation } from '$lib/trace/format';
import { stepsOf } from '$lib/trace/moment';
import { RecordedTrace } from '$lib/trace/recorded-trace';

/** One interpreter for a file of tests, as a function from a program to its trace. */
export function pythonTracer(limits) {
  const recorder = new Recorder(pythonRuntime, limits);
  afterAll(() => recorder.close());
  return async (source, options, signal) =>
    RecordedTrace.from(await recorder.record({ source, ...options }, signal));
}

export const lines = (...texts) => texts.join('\n');

export function stdoutOf(trace) {
  const pieces = trace.output(trace.lastPosition, Infinity);
  return pieces.map(({ text, isInput }) => (isInput ? '' : text)).join('');
}

export const written = (value) => formatValue(value, plainNotation, 200);

/** Each step in a few words: "call f(1)", "return 2", "print 2\n". */
export function outline(trace) {
  return [...stepsOf(trace)]
    .filter(({ kind }) => kind !== 'end')
    .map(({ kind, value, text, call }) => {
      const detail = value ? written(value) : (text ?? (call && formatCall(call, plainNotation)));
      return `${kind} ${detail ?? ''}`;
    });
}

export function eventsOfKind(trace, kind) {
  return [...stepsOf(trace)].filter((event) => event.kind === kind);
}

/** The variables of the top level and of every live call, outermost first. */
export function variablesAt(trace, position) {
  const { topLevel, frames } = trace.at(position);
  return [topLevel, ...frames].map(({ call }) =>
    Object.fromEntries(call.variables(position).map(({ name, value }) => [name, written(value)])),
  );
}
