import type { PlacedAttempt } from '../recorded-puzzle';
import { replayEitherWay } from '../replay';
import { wordingOf, type Labels, type Wording } from './columns';
import { rootSite, type Scope, type Site } from './site';
import { choices, indexes } from './tally';
import type { Row } from './templates';

export interface StatedMoves {
  moves: PlacedAttempt[];
  firstLine: string;
}

function movesOf(wordings: Wording[], { names }: Labels): StatedMoves {
  const byOrder: (PlacedAttempt | undefined)[] = [];
  let first = wordings[0].rows[0];
  for (const { rows, pegs, disk } of wordings) {
    if (rows[0].order < first.order) first = rows[0];
    for (const { cells, position, order } of rows) {
      const from = names.indexOf(cells[pegs[0]]);
      const to = names.indexOf(cells[pegs[1]]);
      if (from < 0 || to < 0) continue;
      byOrder[order] = {
        position,
        from,
        to,
        disk: disk && Number(cells[disk.column]) + disk.offset,
      };
    }
  }
  return { moves: byOrder.filter((move) => move !== undefined), firstLine: first.text };
}

const isBetweenCalls = (site: Site): boolean => site.callsBefore > 0 && site.callsAfter > 0;

const isAroundCalls = ({ callsBefore, callsAfter }: Site): boolean =>
  callsBefore === 0 ? callsAfter > 0 : callsBefore > 1 && callsAfter === 0;

/** Drops lines that announce a call or report on it, provided that others remain to be moves. */
function withoutNarration(wordings: Wording[]): Wording[] {
  const inner = wordings.filter(({ sites }) => !sites.some(isAroundCalls));
  const hasMiddleMoves = inner.some(({ sites }) => sites.some(isBetweenCalls));
  const movesInThirdCall = wordings.some(({ sites }) =>
    sites.some((site) => site.callsBefore + site.callsAfter === 3),
  );
  const kept = hasMiddleMoves || (movesInThirdCall && inner.length > 0) ? inner : wordings;
  const plain = kept.filter(({ namesSpare }) => !namesSpare);
  return plain.length > 0 ? plain : kept;
}

/** The moves that some of these wordings state; the rest are taken for other talk. */
export function statedMoves(templates: Row[][], labels: Labels, scope: Scope): StatedMoves | null {
  const all = templates.flatMap((rows) => wordingOf(rows, labels, scope) ?? []);
  if (all.length === 0) return null;
  const likely = withoutNarration(all);
  const stated = movesOf(likely, labels);
  if (all.length === 1) return stated;

  const disks = rootSite(scope)?.count;
  const solves = ({ moves }: StatedMoves): boolean =>
    replayEitherWay(moves, labels.names.length, disks).endsOn !== null;
  if (solves(stated)) return stated;
  const common = all.slice(0, 4);
  for (const size of indexes(common.length).reverse()) {
    for (const some of choices(common, size + 1)) {
      const tried = movesOf(some, labels);
      if (solves(tried)) return tried;
    }
  }
  return stated;
}
