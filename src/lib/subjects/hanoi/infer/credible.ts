import type { FoundMoves } from './found-moves';
import type { Interpretation } from './interpret';
import { siteAt, type Scope } from './site';
import { hasFailed } from './solver';

/** Whether this is the puzzle at all. The less the calls look like it, the more the moves must. */
export function isCredible(scope: Scope, finding: FoundMoves, game: Interpretation): boolean {
  const { solver } = scope;
  const { overlay, casting, endsOn, legal } = game;
  const { disks, moves } = overlay;
  const isSolved = endsOn !== null;
  // Two disks prove little: their three moves are also the three sides of a triangle.
  if (isSolved && (disks >= 3 || (disks === 2 && finding.tower))) return true;
  // Smallest, next, smallest, third: dealing or sorting with three lists does not open that way.
  if (finding.tower && legal >= 4 && moves[3].disk === 3) return true;
  if (!solver || solver.form === 'loose') return false;
  if (!solver.recurses) return isSolved && moves.length === 1 && casting?.from === 0;

  const followsCalls =
    moves.length === 0 || finding.tower !== undefined || (casting?.agreement ?? 0) >= 0.3;
  if (solver.form === 'tree') return isSolved || followsCalls;
  if (hasFailed(scope.trace)) return followsCalls;
  if (casting?.from !== 0) return false;
  const sites = moves.slice(-2).flatMap(({ position }) => siteAt(scope, position) ?? []);
  const keeps = (parameter: number): boolean =>
    sites.length === 2 && sites[0].keys[parameter] === sites[1].keys[parameter];
  // With its first call missing, a solver sends every disk to its goal.
  if (keeps(casting.to) && game.goal?.peg === moves[0].to) return true;
  // With its second call missing, a solver still moves from its first peg on the way back up.
  return (sites.length === 1 || keeps(0)) && sites.at(-1)!.callsBefore > 0;
}
