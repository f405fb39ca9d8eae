import { expect, test } from 'vitest';
import { jobAround } from '$lib/subjects/hanoi/puzzle';
import { stateLine } from '$lib/subjects/hanoi/rules';
import { formatCall } from '$lib/trace/format';
import { callsOf } from '$lib/trace/moment';
import facts from '../../fixtures/hanoi-facts.json';
import { pegs, recordHanoi } from '../support/hanoi';
import { pythonTracer } from '../support/python';

const traceOf = pythonTracer();
const runs = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((disks) => [0, 1].map((base) => [disks, base]));

const movesOf = (puzzle) =>
  Array.from({ length: Number(puzzle.moveCount) }, (_, index) => puzzle.move(BigInt(index + 1)));

test.each(runs)('%i disks, with the base case at %i', async (disks, base) => {
  const { trace, puzzle } = await recordHanoi(traceOf, disks, base);
  const moves = movesOf(puzzle);
  const calls = facts[`calls_base_case_${base}`];
  const ruler = facts.disk_moved_at_step.values;
  expect(moves).toHaveLength(facts.classic_moves.values[disks]);
  expect([...callsOf(trace)]).toHaveLength(calls.values[disks - 1]);
  expect(trace.maxDepth).toBe(calls.max_stack_depth[disks - 1]);
  expect(moves.slice(0, ruler.length).map(({ disk }) => disk)).toEqual(
    ruler.slice(0, moves.length),
  );
  expect(puzzle.refusal).toBeNull();
  expect(puzzle.boardAfter(puzzle.moveCount)[2]).toHaveLength(disks);
  for (const { position, disk, from, to } of moves) {
    expect(jobAround(puzzle, trace.event(position).frame)).toEqual({ disks: disk, from, to });
  }
});

test.each(Object.entries(facts.classic_move_lists.values))(
  'the moves for %s disks are the shortest solution',
  async (disks, expected) => {
    const { puzzle } = await recordHanoi(traceOf, Number(disks));
    const moves = movesOf(puzzle).map(({ disk, from, to }) => `${disk}:${pegs[from]}>${pegs[to]}`);
    expect(moves).toEqual(expected);
  },
);

test('the stack and the board at each move of three disks', async () => {
  const { trace, puzzle } = await recordHanoi(traceOf, 3);
  const rows = movesOf(puzzle).map(({ position }) => {
    const stack = trace
      .at(position)
      .frames.map(({ call }) => formatCall(call, { isName: () => true }));
    const board = stateLine(puzzle.boardAfter(puzzle.movesMade(position)));
    return `${stack.join(' ').replaceAll(', ', ',')} ${board}`;
  });
  expect(rows).toEqual([
    'f(3,A,B,C) f(2,A,C,B) f(1,A,B,C) [2 3] [ ] [1]',
    'f(3,A,B,C) f(2,A,C,B) [3] [2] [1]',
    'f(3,A,B,C) f(2,A,C,B) f(1,C,A,B) [3] [1 2] [ ]',
    'f(3,A,B,C) [ ] [1 2] [3]',
    'f(3,A,B,C) f(2,B,A,C) f(1,B,C,A) [1] [2] [3]',
    'f(3,A,B,C) f(2,B,A,C) [1] [ ] [2 3]',
    'f(3,A,B,C) f(2,B,A,C) f(1,A,B,C) [ ] [ ] [1 2 3]',
  ]);
});
