import { replayEitherWay } from '../replay';
import { siteAt, type Scope, type Site } from './site';
import { best, choices, distinct, indexes, share } from './tally';
import { isNumber, standAlone, type Row } from './templates';

const SAMPLE = 64;

/** The names that pegs have in the text and, if known, the arguments that they stand for. */
export interface Labels {
  names: string[];
  keys?: string[];
}

/** A wording that may state a move, and which of its cells say what. */
export interface Wording {
  rows: Row[];
  /** The two pegs, in the order that they are written. */
  pegs: [number, number];
  disk?: { column: number; offset: number };
  sites: Site[];
  /** Whether it also names the spare peg, as the announcement of a call does. */
  namesSpare: boolean;
}

interface Sampled {
  cells: string[];
  site: Site;
}

/** The peg parameter whose value a column repeats in every row; -1 if there is none. */
function parameterShown(column: number, sample: Sampled[], { names, keys }: Labels): number {
  if (!keys || sample.length === 0) return -1;
  return sample[0].site.keys.findIndex((_, parameter) =>
    sample.every(({ cells, site }) => keys[names.indexOf(cells[column])] === site.keys[parameter]),
  );
}

function diskColumn(columns: number[], sample: Sampled[]): Wording['disk'] {
  if (sample.length === 0) return undefined;
  const gap = (column: number, { cells, site }: Sampled): number =>
    site.count - Number(cells[column]);
  const exact = [0, 1]
    .flatMap((offset) => columns.map((column) => ({ column, offset })))
    .find(({ column, offset }) => sample.every((row) => gap(column, row) === offset));
  // Printing n - 1 above a base case that says 1 names the wrong disks, but it does name disks.
  const column = columns.find(
    (at) =>
      sample.every((row) => gap(at, row) === Number(row.site.count > 1)) &&
      sample.some(({ cells }) => Number(cells[at]) > 1),
  );
  return exact ?? (column === undefined ? undefined : { column, offset: 0 });
}

/** In a short run with numbered pegs, the step counter and the disk can pass for pegs. */
function countingColumns(columns: number[], rows: Row[], sample: Sampled[]): number[] {
  if (rows.length < 2) return [];
  const counter = columns.find((at) =>
    rows.every(({ cells }, index) => cells[at] === `${index + 1}`),
  );
  const disk = diskColumn(
    columns.filter((at) => at !== counter),
    sample,
  );
  return [counter, disk?.column].filter((at) => at !== undefined);
}

export function wordingOf(rows: Row[], labels: Labels, scope: Scope): Wording | null {
  const { names } = labels;
  const first = rows.slice(0, SAMPLE);
  const columns = indexes(first[0].cells.length);
  const pegColumns = columns.filter((at) => first.every(({ cells }) => names.includes(cells[at])));
  if (pegColumns.length < 2 || pegColumns.length > 24) return null;

  const sample = first.flatMap(({ cells, position }) => {
    const site = siteAt(scope, position);
    return site ? [{ cells, site }] : [];
  });
  // A base case may have its pegs hard-coded, so the calls above it are better witnesses.
  const upper = sample.filter(({ site }) => site.callsBefore + site.callsAfter > 0);
  const shown = columns.map((at) => parameterShown(at, upper.length > 0 ? upper : sample, labels));
  const alone = standAlone(first[0].text, names);
  const varies = columns.map((at) => first.some(({ cells }) => cells[at] !== first[0].cells[at]));
  const follows = ([a, b]: number[]): boolean =>
    shown[a] >= 0 && shown[b] >= 0 && shown[a] !== shown[b];
  const legalShare = ([a, b]: number[]): number => {
    const peg = (cell: string): number => names.indexOf(cell);
    const moves = first.map(({ cells }) => ({ from: peg(cells[a]), to: peg(cells[b]) }));
    return replayEitherWay(moves, names.length).legal / moves.length;
  };
  const counting = countingColumns(columns, first, sample);
  const [a, b] = best(
    choices(pegColumns, 2),
    (pair) =>
      8 * Number(follows(pair)) +
      2 * legalShare(pair) +
      share(first, ({ cells }) => cells[pair[0]] !== cells[pair[1]]) +
      2 * share(pair, (at) => varies[at]) +
      share(pair, (at) => alone[at]) -
      6 * share(pair, (at) => counting.includes(at)) +
      (pair[0] - pair[1] / 2) / 1000,
  )!;

  if (!follows([a, b])) {
    const isInCall = labels.keys !== undefined && sample.length > 0;
    const isBaseCase = upper.length === 0 && !varies[a] && !varies[b];
    const words = pegColumns.filter((at) => alone[at]).length;
    const isPlain = names.every(isNumber)
      ? !isInCall || (isBaseCase && columns.length <= 4)
      : (varies[a] && varies[b]) || (words === 2 && alone[a] && alone[b]);
    if (!isPlain) return null;
  }
  const others = columns.filter((at) => at !== a && at !== b);
  return {
    rows,
    pegs: [a, b],
    disk: diskColumn(others, sample),
    sites: sample.map(({ site }) => site),
    namesSpare: distinct(shown.filter((parameter) => parameter >= 0)).length > 2,
  };
}
