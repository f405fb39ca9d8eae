import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RecordedTrace } from '$lib/trace/recorded-trace';
import { next, out, over, placeOf, positionAt, previous } from '$lib/trace/stepping';
import { forAll, tapes } from '../support/generated-tapes';
import { replay } from '../support/naive-replay';

/** Checks every position of generated runs, with and without the line-by-line switch. */
function atEveryPosition(check) {
  forAll(tapes, fc.boolean(), (tape, byLine) => {
    const trace = RecordedTrace.from(tape);
    const states = replay(tape).map(({ kind, frames }, index) => ({
      kind,
      position: BigInt(index),
      depth: frames.length - 1,
      isStop: byLine || (kind !== 'line' && kind !== 'change'),
    }));
    states.forEach((here, index) => {
      check({
        trace,
        byLine,
        here,
        before: states.slice(0, index),
        after: states.slice(index + 1),
      });
    });
  });
}

test('next and previous go to the nearest step, and stay put at the ends', () => {
  atEveryPosition(({ trace, byLine, here, before, after }) => {
    const isStop = (state) => state.isStop;
    expect(next(trace, here.position, byLine)).toBe((after.find(isStop) ?? here).position);
    expect(previous(trace, here.position, byLine)).toBe((before.findLast(isStop) ?? here).position);
  });
});

test('back undoes forward', () => {
  atEveryPosition(({ trace, byLine, here, after }) => {
    if (!here.isStop || after.length === 0) return;
    expect(previous(trace, next(trace, here.position, byLine), byLine)).toBe(here.position);
  });
});

test('step over goes to the next step that is no deeper', () => {
  atEveryPosition(({ trace, byLine, here, after }) => {
    const landing = after.find(({ isStop, depth }) => isStop && depth <= here.depth);
    expect(over(trace, here.position, byLine)).toBe(landing?.position ?? trace.lastPosition);
  });
});

test('step out goes to where the running call has left the stack', () => {
  atEveryPosition(({ trace, here, after }) => {
    const landing = here.depth === 0 ? here : after.find(({ depth }) => depth < here.depth);
    expect(out(trace, here.position)).toBe(landing?.position ?? trace.lastPosition);
  });
});

test('a place counts steps, then lines, and leads back to its position', () => {
  atEveryPosition(({ trace, byLine, here, before }) => {
    if (byLine) return;
    const steps = [...before, here].filter(({ isStop }) => isStop);
    const place = { step: BigInt(steps.length - 1), lines: here.position - steps.at(-1).position };
    expect(placeOf(trace, here.position)).toEqual(place);
    expect(positionAt(trace, place)).toBe(here.position);
  });
});

test('a place that the run lacks leads to the nearest step that it has', () => {
  const count = fc.bigInt(-3n, 70n);
  forAll(tapes, count, count, (tape, step, lines) => {
    const trace = RecordedTrace.from(tape);
    const nearest = Math.max(0, Math.min(Number(step), Number(trace.lastStep)));
    expect(trace.stepAt(positionAt(trace, { step, lines }))).toBe(BigInt(nearest));
  });
});
