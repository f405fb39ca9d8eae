import type { Call } from '../../../trace/trace';
import { keyOf, type PlacedAttempt } from '../recorded-puzzle';
import type { FoundMoves } from './found-moves';
import { siteAt, type Scope } from './site';
import { best, choices, indexes, largestGroups, share } from './tally';

const SAMPLE = 64;

/** Which peg parameters the moves follow, as indexes into `Solver.pegs`. */
export interface Casting {
  from: number;
  to: number;
  /** For each peg, the argument that stands for it. */
  keys: string[];
  /** The fraction of moves that go from the one parameter to the other. */
  agreement: number;
}

export function castingOf(
  scope: Scope,
  { pegs, keys }: FoundMoves,
  moves: PlacedAttempt[],
): Casting | null {
  const { solver } = scope;
  if (!solver) return null;
  const sample = moves.slice(0, SAMPLE).flatMap((move) => {
    const site = siteAt(scope, move.position);
    return site ? [{ move, passed: site.keys }] : [];
  });
  const pairs = choices(indexes(solver.pegs.length), 2).flatMap((pair) => [
    pair,
    pair.toReversed(),
  ]);
  const castings = pairs.map(([from, to]) => {
    const votes = sample.flatMap(({ move, passed }) => [
      { peg: move.from, key: passed[from] },
      { peg: move.to, key: passed[to] },
    ]);
    const voted = pegs.map(
      (_, peg) =>
        largestGroups(
          votes.filter((vote) => vote.peg === peg),
          ({ key }) => key,
        )[0]?.[0].key,
    );
    const unvoted = solver.keys.find((key) => !voted.includes(key)) ?? '';
    const cast = keys ?? voted.map((key) => key ?? unvoted);
    const agreement = share(
      sample,
      ({ move, passed }) => cast[move.from] === passed[from] && cast[move.to] === passed[to],
    );
    return { from, to, keys: cast, agreement: new Set(cast).size === cast.length ? agreement : 0 };
  });
  const casting = best(castings, ({ agreement }) => agreement)!;
  return keys || casting.agreement > 0.5 ? casting : null;
}

const goalWords = new Set(
  'target tgt dest dst destination to into goal end final finish destino destinazione ziel nach cible arrivee'.split(
    ' ',
  ),
);

/** Names count here alone: no behaviour tells aiming at a peg from landing on it by mistake. */
function isGoalName(name: string): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z]+/);
  return words.some((word) => goalWords.has(word.replace(/(peg|rod|pole|tower|stack)$/, '')));
}

/** The parameter of the first call, or of one of its callers, that is named as the goal. */
export function statedGoal(
  { run }: Scope,
  keys: string[],
  count?: string,
): { name: string; peg: number } | null {
  let goal: { name: string; peg: number } | null = null;
  for (let call: Call | null = run?.root ?? null; call; call = call.parent) {
    const named = call.args
      .map(({ name, value }) => ({ name, peg: keys.indexOf(keyOf(value)) }))
      .filter(({ name, peg }) => peg >= 0 && name !== count && isGoalName(name));
    if (named.length === 1) goal = named[0];
  }
  return goal;
}
