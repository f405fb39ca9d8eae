import type { PlacedAttempt } from '../recorded-puzzle';

export type Source = 'printed' | 'returned' | 'lists';

/** Moves as one reader found them, before they are matched with the calls. */
export interface FoundMoves {
  source: Source;
  pegs: string[];
  moves: PlacedAttempt[];
  /** Known when the moves come from whole boards. Text tells neither, nor which way a move goes. */
  tower?: { disks: number; start: number };
  /** The `keyOf` the argument that stands for each peg, if it is known. */
  keys?: string[];
  /** Where the moves were seen, given the first one in words: "a move from A to C". */
  explain(firstMove: string): string;
}
