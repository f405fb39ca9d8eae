import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { callsOf } from '$lib/trace/moment';
import { javascriptTracer } from '../support/javascript';
import { pythonTracer, stdoutOf } from '../support/python';

const folder = new URL('../../fixtures/programs/', import.meta.url);
const read = (name) => readFileSync(new URL(name, folder), 'utf8');
const tracers = { py: pythonTracer(), js: javascriptTracer() };

/** The expected files count named functions only. */
function summarise(trace) {
  const calls = Object.create(null);
  let maxDepth = 0;
  for (const call of callsOf(trace)) {
    if (call.anonymous) continue;
    calls[call.name] = (calls[call.name] ?? 0) + 1;
    const named = trace.at(call.start).frames.filter((frame) => !frame.call.anonymous);
    maxDepth = Math.max(maxDepth, named.length);
  }
  return { stdout: stdoutOf(trace), calls, maxDepth };
}

test.each(readdirSync(folder).filter((name) => /\.(py|js)$/.test(name)))('%s', async (name) => {
  const expected = JSON.parse(read(name.replace(/(py|js)$/, 'expected.json')));
  const traceOf = tracers[name.split('.').at(-1)];
  const trace = await traceOf(read(name), { stdin: expected.stdin });
  const { error, stopped } = trace.outcome;
  expect(stopped).toBeUndefined();
  expect(error && { type: error.type, line: error.line }).toEqual(expected.error);
  for (const [key, value] of Object.entries(summarise(trace))) {
    if (key in expected) expect(value, key).toEqual(expected[key]);
  }
});
