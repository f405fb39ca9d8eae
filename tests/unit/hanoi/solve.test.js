import { expect, test } from 'vitest';
import { hintFor, movesLeft } from '$lib/subjects/hanoi/solve';

/** Every board with its distance from the goal, by breadth-first search. */
function distances(disks) {
  const goal = [[], [], Array.from({ length: disks }, (_, index) => index + 1)];
  const found = new Map([[JSON.stringify(goal), 0]]);
  for (const [text, distance] of found) {
    for (const [from, to] of ['01', '02', '10', '12', '20', '21']) {
      const board = JSON.parse(text);
      if (!(board[from][0] < (board[to][0] ?? Infinity))) continue;
      board[to].unshift(board[from].shift());
      if (!found.has(JSON.stringify(board))) found.set(JSON.stringify(board), distance + 1);
    }
  }
  return found;
}

test('from every board of five disks, the count is the true minimum and the hint leads nearer', () => {
  const known = distances(5);
  expect(known.size).toBe(3 ** 5);
  for (const [text, distance] of known) {
    const board = JSON.parse(text);
    expect(movesLeft(board, 2)).toBe(distance);
    if (distance === 0) continue;
    const [, from, to] = /from (\d) to (\d)\.$/.exec(hintFor(board, 2, ['0', '1', '2']));
    board[to].unshift(board[from].shift());
    expect(known.get(JSON.stringify(board))).toBe(distance - 1);
  }
});
