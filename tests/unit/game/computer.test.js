import { expect, test } from 'vitest';
import { objectionTo } from '$lib/features/game/computer';
import { hanoiScene } from '../support/scenes';

const call = (...args) => ({ kind: 'call', args: args.map(String) });
const move = (from, to) => ({ kind: 'move', from: 'ABC'.indexOf(from), to: 'ABC'.indexOf(to) });
const leave = { kind: 'return' };

/** The textbook solution, as the choices of one who plays the computer. */
function* choicesOf(n, a, b, c) {
  yield call(n, a, b, c);
  if (n > 1) yield* choicesOf(n - 1, a, c, b);
  yield move(a, c);
  if (n > 1) yield* choicesOf(n - 1, b, a, c);
  yield leave;
}

const scene = hanoiScene(3);
const objection = (step, choice) =>
  objectionTo(choice, scene, scene.trace.positionOf(BigInt(step)));

test('at every step, the textbook choice is the only one that is accepted', () => {
  const orders = ['ABC', 'ACB', 'BAC', 'BCA', 'CAB', 'CBA'];
  const possible = [
    leave,
    ...orders.map(([from, to]) => move(from, to)),
    ...[0, 1, 2, 3].flatMap((n) => orders.map((pegs) => call(n, ...pegs))),
  ];
  // The first call is made for the student.
  const [, ...right] = choicesOf(3, ...'ABC');
  const accepted = right.map((_, index) =>
    possible.filter((choice) => objection(index + 1, choice) === null),
  );
  expect(accepted).toEqual(right.map((choice) => [choice]));
});

test.each([
  [1, leave, /^It is too early to return\. The next line of f\(3, A, B, C\) is r1\./],
  [1, move('A', 'C'), /^The next line of f\(3, A, B, C\) is r1\./],
  [1, call(3, ...'ACB'), /^The call is for n - 1 disks\. .*n = 3, a = A, b = B, c = C\.$/],
  [1, call(2, ...'ABC'), /^Line r1 passes the pegs as a, c, b\./],
  [3, call(0, ...'ACB'), /^f\(1, A, B, C\) has n = 1, so it is a base case\./],
  [4, move('A', 'C'), /^f\(1, A, B, C\) has run its last line\./],
  [5, move('A', 'C'), /^The move is from a to c\. .*n = 2, a = A, b = C, c = B\.$/],
  [6, call(1, ...'ABC'), /^Line r3 passes the pegs as b, a, c\./],
])('at step %i, %j is answered with %s', (step, choice, words) => {
  expect(objection(step, choice)).toMatch(words);
});
