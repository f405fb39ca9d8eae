import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describe } from '$lib/trace/describer';
import { plainNotation } from '$lib/trace/format';
import { actionsBegun, callsOf, childrenOf } from '$lib/trace/moment';
import { RecordedTrace } from '$lib/trace/recorded-trace';
import { DamagedTape } from '$lib/trace/tables';
import { Op, TAPE_VERSION } from '$lib/trace/tape';
import { forAll, tapes } from '../support/generated-tapes';
import { replay, stateAt } from '../support/naive-replay';

test('seeking, in any order, finds what replaying from the start finds', () => {
  forAll(tapes, fc.nat(), (tape, offset) => {
    const trace = RecordedTrace.from(tape);
    const states = replay(tape);
    expect(trace.lastPosition).toBe(BigInt(states.length - 1));
    for (let turn = states.length; turn > 0; turn--) {
      const position = (turn + offset) % states.length;
      expect(stateAt(trace, BigInt(position))).toEqual(states[position]);
    }
    expect(trace.maxDepth).toBe(Math.max(...states.map(({ frames }) => frames.length - 1)));
  });
});

test('a call lists the steps that it takes itself, and the calls that it makes', () => {
  forAll(tapes, (tape) => {
    const trace = RecordedTrace.from(tape);
    const states = replay(tape);
    for (const call of [trace.topLevel, ...callsOf(trace)]) {
      const [actions, children] = [[], []];
      for (let at = call.start + 1n; at < (call.end ?? states.length); at++) {
        const { kind, frames } = states[at];
        const isChild = ['call', 'resume'].includes(kind) && frames.length === call.depth + 2;
        const isOwn = ['print', 'input', 'raise', 'helper'].includes(kind);
        if (isChild) children.push(at);
        if (isChild || (isOwn && frames.length === call.depth + 1)) actions.push(at);
        expect(actionsBegun(call, at)).toBe(actions.length);
      }
      expect(Array.from({ length: call.actionCount }, (_, i) => call.action(i))).toEqual(actions);
      expect([...childrenOf(trace, call)].map(({ start }) => start)).toEqual(children);
    }
  });
});

test('a line can be made a step, without changing the trace that it came from', () => {
  const tape = { version: TAPE_VERSION, words: [Op.line, 1, Op.line, 2], values: [] };
  const trace = RecordedTrace.from(tape);
  expect(trace.withSteps([2]).positionOf(1n)).toBe(2n);
  expect(trace.positionOf(1n)).toBe(3n);
});

test.each([
  ['an unknown record', [99]],
  ['a record cut short', [Op.call, 1]],
  ['a value that is not in the table', [Op.print, 2]],
  ['a call of something that is no function', [Op.call, 0]],
  ['a return with no call', [Op.return, 0]],
  ['a generator that was never called', [Op.resume, 1]],
  ['a variable of a call that was never made', [Op.set, 1, 0, 0]],
  ['an item far past the limit', [Op.items, 0, 1, 2 ** 30, 1, 0]],
  ['a negative line', [Op.line, -1]],
])('a tape with %s is refused', (_, words) => {
  const values = ['n', ['routine', 'f', 1, ['n'], false]];
  expect(() => RecordedTrace.from({ version: TAPE_VERSION, words, values })).toThrow(DamagedTape);
});

test('a tape from a later version is refused', () => {
  expect(() => RecordedTrace.from({ version: 2, words: [], values: [] })).toThrow('version 2');
});

test('a tape with any word changed is either refused or readable from end to end', () => {
  const word = fc.oneof(fc.integer({ min: -2, max: 16 }), fc.integer());
  forAll(tapes, fc.nat(), word, (tape, index, wrong) => {
    fc.pre(tape.words.length > 0);
    let trace;
    try {
      const words = tape.words.with(index % tape.words.length, wrong);
      trace = RecordedTrace.from({ ...tape, words });
    } catch (error) {
      expect(error).toBeInstanceOf(DamagedTape);
      return;
    }
    for (let position = 0n; position <= trace.lastPosition; position++) {
      expect(describe(trace, position, plainNotation, null)).not.toHaveLength(0);
      const { frames, event } = trace.at(position);
      expect(frames).toHaveLength(event.frame.depth);
      expect(event.frame.variables(position)).toBeInstanceOf(Array);
    }
  });
});
