import type { Costs } from './cost';
import { commentaryOn, type Puzzle } from '../subjects/hanoi/puzzle';
import { RecordedPuzzle, type Overlay, type Roles } from '../subjects/hanoi/recorded-puzzle';
import { isStateLine } from '../subjects/hanoi/rules';
import type { Commentary } from '../trace/describer';
import type { Notation } from '../trace/format';
import type { Listing } from '../trace/listing';
import type { RecordedTrace } from '../trace/recorded-trace';
import type { Trace } from '../trace/trace';

/** One run, with all that the panels need to show any step of it. */
export interface Scene {
  trace: Trace;
  listing: Listing;
  notation: Notation;
  puzzle: Puzzle | null;
  roles: Partial<Roles>;
  commentary: Commentary | null;
  /** From runs of the same program at other sizes, where there are any. */
  costs?: Costs;
}

export function sceneOf(
  trace: Trace,
  listing: Listing,
  puzzle: Puzzle | null,
  roles: Partial<Roles> = {},
): Scene {
  const notation: Notation = {
    isName: (text) => puzzle !== null && (puzzle.pegs.includes(text) || isStateLine(text)),
    lineName: (line) => listing[line - 1]?.label ?? `line ${line}`,
  };
  return { trace, listing, notation, puzzle, roles, commentary: puzzle && commentaryOn(puzzle) };
}

export function recordedScene(
  trace: RecordedTrace,
  listing: Listing,
  overlay: Overlay | null,
): Scene {
  if (!overlay) return sceneOf(trace, listing, null);
  const withMoves = trace.withSteps(overlay.moves.map((move) => move.position));
  return sceneOf(withMoves, listing, new RecordedPuzzle(overlay), overlay.roles);
}
