import { ruleBrokenBy, startingBoard, type Attempt } from './rules';

export const MOST_DISKS = 64;

export interface Replay {
  /** How many moves were made before the first illegal one, if any. */
  legal: number;
  largestMoved: number;
  /** The peg that the whole tower was legally carried to, or null. */
  endsOn: number | null;
}

/** Plays moves on a tower. If its height is unknown, it is as tall as the largest disk moved. */
export function replay(moves: Attempt[], pegCount: number, start: number, disks?: number): Replay {
  const board = startingBoard(pegCount, disks ?? MOST_DISKS, start);
  let legal = 0;
  let largestMoved = 0;
  for (const move of moves) {
    if (ruleBrokenBy(board, move)) return { legal, largestMoved, endsOn: null };
    const disk = board[move.from].shift()!;
    board[move.to].unshift(disk);
    largestMoved = Math.max(largestMoved, disk);
    legal++;
  }
  const height = disks ?? largestMoved;
  const peg = board.findIndex((pile, index) => index !== start && pile.length === height);
  return { legal, largestMoved, endsOn: legal > 0 && peg >= 0 ? peg : null };
}

export function reversed<Move extends Attempt>(moves: Move[]): Move[] {
  return moves.map((move) => ({ ...move, from: move.to, to: move.from }));
}

/** The better replay of moves whose direction and first peg are not yet known. */
export function replayEitherWay(moves: Attempt[], pegCount: number, disks?: number): Replay {
  const play = (tried: Attempt[]): Replay => replay(tried, pegCount, tried[0]?.from ?? 0, disks);
  const forward = play(moves);
  if (forward.legal === moves.length) return forward;
  const backward = play(reversed(moves));
  return backward.legal > forward.legal ? backward : forward;
}

/** 2ⁿ − 1 on three pegs; on more, the Frame–Stewart number, which is proven least for four. */
export function fewestMoves(disks: number, pegCount: number): bigint {
  let fewest = Array.from({ length: disks + 1 }, (_, count) => 2n ** BigInt(count) - 1n);
  for (let pegs = 4; pegs <= pegCount; pegs++) {
    const next = [...fewest];
    for (let count = 2; count <= disks; count++) {
      for (let parked = 1; parked < count; parked++) {
        const moves = 2n * next[parked] + fewest[count - parked];
        if (moves < next[count]) next[count] = moves;
      }
    }
    fewest = next;
  }
  return fewest[disks];
}
