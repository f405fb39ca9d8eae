import type { Commentary } from '../../trace/describer';
import { counted } from '../../trace/format';
import type { Call, Position } from '../../trace/trace';
import { explainRule, type Attempt, type Board, type BrokenRule, type ExtraRule } from './rules';

export interface Move {
  position: Position;
  from: number;
  to: number;
  /** Unknown for a move from an empty peg, and after an illegal move unless the program names it. */
  disk?: number;
}

/** What one call has been asked to do: carry disks 1 to `disks`. Pegs are indexes. */
export interface Job {
  disks: number;
  from: number;
  to: number;
}

/** The Tower of Hanoi laid over a trace. Moves are numbered from 1. */
export interface Puzzle {
  readonly pegs: string[];
  readonly disks: number;
  readonly moveCount: bigint;
  readonly rule?: ExtraRule;
  /** The first illegal move. The board stays as it was from then on. */
  readonly refusal: { move: bigint; rule: BrokenRule } | null;
  movesMade(position: Position): bigint;
  move(number: bigint): Move;
  boardAfter(moves: bigint): Board;
  job(call: Call): Job | null;
}

export function moveAt(puzzle: Puzzle, position: Position): Move | null {
  const made = puzzle.movesMade(position);
  const move = made > 0n ? puzzle.move(made) : null;
  return move?.position === position ? move : null;
}

export function nextMove(puzzle: Puzzle, position: Position): Position {
  const made = puzzle.movesMade(position);
  return made < puzzle.moveCount ? puzzle.move(made + 1n).position : position;
}

/** The move before this position, or the start of the run. */
export function previousMove(puzzle: Puzzle, position: Position): Position {
  const made = puzzle.movesMade(position - 1n);
  return made > 0n ? puzzle.move(made).position : 0n;
}

/** The job of a call or, for a helper that has none, of its nearest caller that has. */
export function jobAround(puzzle: Puzzle, call: Call): Job | null {
  for (let caller: Call | null = call; caller; caller = caller.parent) {
    const job = puzzle.job(caller);
    if (job) return job;
  }
  return null;
}

export function arrowOf({ pegs }: Puzzle, { from, to }: Attempt): string {
  return `${pegs[from]} → ${pegs[to]}`;
}

export function commentaryOn(puzzle: Puzzle): Commentary {
  const { pegs, refusal } = puzzle;
  return {
    purpose(call) {
      const job = puzzle.job(call);
      return job && `move ${counted(job.disks, 'disk')} from ${pegs[job.from]} to ${pegs[job.to]}`;
    },
    deed(position) {
      const move = moveAt(puzzle, position);
      if (!move) return null;
      const number = puzzle.movesMade(position);
      const disk = move.disk === undefined ? 'a disk' : `disk ${move.disk}`;
      const what = `${disk} from ${pegs[move.from]} to ${pegs[move.to]}`;
      if (!refusal || number < refusal.move) return `moves ${what}`;
      if (number > refusal.move)
        return `would move ${what}; the pegs stopped at move ${refusal.move}`;
      return `tries to move ${what}, but ${explainRule(refusal.rule, puzzle.boardAfter(number), move, pegs)}`;
    },
  };
}
