import { explainNoMoves, movesIn, UnreadableMove } from '../../subjects/hanoi/declared-moves';
import { readHanoi } from '../../subjects/hanoi/infer/read-hanoi';
import {
  jobOf,
  RecordedPuzzle,
  type Overlay,
  type Roles,
} from '../../subjects/hanoi/recorded-puzzle';
import { explainRule } from '../../subjects/hanoi/rules';
import { formatCall, plainNotation, listed } from '../../trace/format';
import type { Call, Trace } from '../../trace/trace';
import type { FrontMatter } from '../front-matter';
import { lessonLimits } from '../limits';
import { Mistake } from '../problem';
import { callsOf } from '../../trace/moment';

const parametersOf = (call: Call): string[] => call.args.map(({ name }) => name);

function explainNoJob(calls: Call[], pegs: string[], roles: Roles): string {
  const names = Object.values(roles);
  const lacking = (call: Call): string[] => names.filter((n) => !parametersOf(call).includes(n));
  const nearest = calls.toSorted((a, b) => lacking(a).length - lacking(b).length).at(0);
  if (!nearest) return 'the program calls no function that gets a frame';
  const [missing] = lacking(nearest);
  const has = listed(parametersOf(nearest)) || 'none';
  if (missing) return `${nearest.name} has no parameter called ${missing}. It has ${has}`;
  return (
    `in ${formatCall(nearest, plainNotation)}, ${roles.disks} must be a whole number, ` +
    `and ${roles.from} and ${roles.to} must be among the pegs ${listed(pegs)}`
  );
}

/** The puzzle that the front matter lays over a run; null if it declares none. */
export function overlayOn(trace: Trace, { settings, lineOf }: FrontMatter): Overlay | null {
  const { pegs, roles, move, rule } = settings;
  if (pegs === 'auto') {
    const found = readHanoi(trace)?.overlay;
    if (found) return { ...found, ...(rule && { rule }) };
    const advice = 'Start at a larger size, or name the "pegs", "roles" and "move" yourself.';
    throw new Mistake(
      `"pegs" is auto, but a run shows no Tower of Hanoi. ${advice}`,
      lineOf('pegs'),
    );
  }
  if (!pegs || !roles || !move) return null;

  const calls = [...callsOf(trace)];
  const first = calls.find(
    (call) => jobOf(call, pegs, roles) && parametersOf(call).includes(roles.spare ?? roles.from),
  );
  if (!first) {
    const why = explainNoJob(calls, pegs, roles);
    throw new Mistake(`"roles" matches no call: ${why}.`, lineOf('roles'));
  }
  const { disks, from: start } = jobOf(first, pegs, roles)!;
  if (disks < 0 || disks > lessonLimits.disks) {
    const message = `The first call has ${disks} disks; the pegs hold 0 to ${lessonLimits.disks}.`;
    throw new Mistake(message, lineOf('roles'));
  }

  try {
    const moves = movesIn(trace, move, pegs);
    if (moves.length === 0 && disks > 0)
      throw new UnreadableMove(explainNoMoves(trace, move, pegs));
    return { pegs, disks, start, roles, moves, ...(rule && { rule }) };
  } catch (error) {
    throw error instanceof UnreadableMove ? new Mistake(error.message, lineOf('move')) : error;
  }
}

/** The first illegal move, with its line in the program. */
export function illegalMove(trace: Trace, overlay: Overlay): { line: number; why: string } | null {
  const puzzle = new RecordedPuzzle(overlay);
  if (!puzzle.refusal) return null;
  const { pegs } = overlay;
  const { move: number, rule } = puzzle.refusal;
  const move = puzzle.move(number);
  const reason = explainRule(rule, puzzle.boardAfter(number), move, pegs);
  return {
    line: trace.event(move.position).line,
    why: `move ${number}, from ${pegs[move.from]} to ${pegs[move.to]}, is illegal: ${reason}`,
  };
}
