import { isBoardLine, movesOnBoards, returnedBoards } from './boards';
import type { FoundMoves } from './found-moves';
import { argumentLabels, discoveredLabels } from './labels';
import { joinedByCall, printedLines } from './lines';
import { movesOnLists, untouchedLists } from './list-moves';
import { originsIn, type Origins } from './origins';
import type { Scope } from './site';
import { hasFailed } from './solver';
import {
  movesInValues,
  movesPrintedInCalls,
  movesPrintedLater,
  splitLines,
  type TextScope,
} from './text-moves';

/** With no solver to go by, moves must begin within this many events. */
const OPENING = 50_000;

function textScope(scope: Scope, names: string[] | undefined): TextScope {
  let origins: Origins | undefined;
  return { ...scope, names, origins: () => (origins ??= originsIn(scope)) };
}

/** What a solver's run gives when it fails before its first move, or leaves a peg out of each line. */
function noMoves(scope: Scope, printsPegs: (names: string[]) => boolean): FoundMoves | null {
  const labels = argumentLabels(scope);
  if (!labels || !scope.solver?.recurses) return null;
  if (!hasFailed(scope.trace) && !printsPegs(labels.names)) return null;
  return {
    source: 'printed',
    pegs: labels.names,
    keys: labels.keys,
    moves: [],
    explain: () => 'No move was found: nothing that the program prints or returns names two pegs.',
  };
}

/** Readings of one run of a solver, the most direct first. */
export function* findingsInRun(run: Scope, names?: string[]): Generator<FoundMoves | null> {
  const scope = textScope(run, names);
  const lines = printedLines(scope);
  const [inside, outside] = splitLines(
    lines.filter((line) => !isBoardLine(line)),
    scope,
  );
  yield movesPrintedInCalls(inside, scope);
  yield movesPrintedLater(outside, scope);
  yield movesOnLists(scope);
  yield movesOnBoards(lines, scope, 'printed');
  yield movesInValues(scope);
  yield movesOnBoards(returnedBoards(scope), scope, 'returned');
  yield movesPrintedInCalls(joinedByCall(inside, scope), scope);
  yield untouchedLists(scope);
  yield noMoves(
    scope,
    (pegs) =>
      inside.length > 0 && inside.every(({ text }) => pegs.some((peg) => text.includes(peg))),
  );
}

/** Readings of a program that has no solver. Its opening decides whether the rest is worth a look. */
export function* findingsInLoop(whole: Scope, names?: string[]): Generator<FoundMoves | null> {
  const opening = textScope({ ...whole, end: Math.min(whole.end, OPENING) }, names);
  const scope = textScope(whole, names);
  const firstLines = printedLines(opening);
  if (names || discoveredLabels(firstLines)?.isLegal)
    yield movesPrintedLater(printedLines(scope), scope);
  if (movesOnLists(opening)?.moves.length) yield movesOnLists(scope);
  if (movesOnBoards(firstLines, opening, 'printed'))
    yield movesOnBoards(printedLines(scope), scope, 'printed');
  if (movesInValues(opening)) yield movesInValues(scope);
}
