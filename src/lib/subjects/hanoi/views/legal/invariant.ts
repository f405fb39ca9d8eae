import type { Job, Puzzle } from '../../puzzle';
import type { Call, Position, Trace } from '../../../../trace/trace';

export interface Claim {
  position: Position;
  when: string;
  text: string;
  /** Checked against the pegs of this run. */
  holds: boolean;
}

/** Why a call's moves are legal: what is true as it starts, at each of its own moves, and as it ends. */
export function claimsAbout(
  trace: Trace,
  puzzle: Puzzle,
  call: Call,
  { disks, from, to }: Job,
): Claim[] {
  const { pegs, refusal } = puzzle;
  const tower = disks === 1 ? 'disk 1 is' : `disks 1 to ${disks} are`;
  const isLegal = (position: Position): boolean =>
    !refusal || puzzle.movesMade(position) < refusal.move;

  function standing(position: Position, peg: number, when: string, rest: string): Claim {
    const holds =
      isLegal(position) && puzzle.boardAfter(puzzle.movesMade(position))[peg][disks - 1] === disks;
    const text = holds
      ? `${tower} on top of ${pegs[peg]}. ${rest}`
      : `${tower} not on top of ${pegs[peg]}.`;
    return { position, when, text, holds };
  }

  const moves = new Set<bigint>();
  for (let index = 0; index < Math.min(call.actionCount, 20); index++) {
    const position = call.action(index);
    const event = trace.event(position);
    const inner = event.kind === 'call' || event.kind === 'resume' ? event.call : null;
    if (inner && puzzle.job(inner)) continue;
    const made = puzzle.movesMade(inner?.end ?? position);
    if (made > puzzle.movesMade(position - 1n)) moves.add(made);
  }
  const middle = [...moves].map((number): Claim => {
    const move = puzzle.move(number);
    const below = puzzle.boardAfter(number - 1n)[move.to].at(0);
    const holds = isLegal(move.position);
    const landing = below ? `has only larger disks` : 'is empty';
    const text = holds
      ? `disk ${move.disk} is uncovered, and ${pegs[move.to]} ${landing}.`
      : `the move from ${pegs[move.from]} to ${pegs[move.to]} cannot be made.`;
    return { position: move.position, when: 'At its move', text, holds };
  });

  const floor =
    disks < puzzle.disks ? 'The rest are larger: as good as floor.' : 'The other pegs are empty.';
  return [
    standing(call.start, from, 'As it starts', floor),
    ...middle,
    ...(call.end === null ? [] : [standing(call.end, to, 'As it ends', '')]),
  ];
}
