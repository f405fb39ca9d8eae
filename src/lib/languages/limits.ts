import { MOST_ITEMS } from '../trace/tape';

/** What one run may use. A run that passes a limit is stopped and keeps its trace so far. */
export const limits = {
  sourceCharacters: 50_000,
  inputCharacters: 100_000,
  /** Lines, calls, returns and prints together. */
  events: 4_000_000,
  depth: 10_000,
  outputCharacters: 10_000_000,
  /** The interpreter's whole heap. */
  memoryBytes: 512 * 2 ** 20,
  /** The recording itself; passing one of these three counts as passing the memory limit. */
  tapeWords: 24_000_000,
  tapeCharacters: 64_000_000,
  /** Items of Python's lists, dictionaries and objects, counted each time that one is recorded. */
  itemWrites: 6_000_000,
  /** A longer string is recorded as its start and its length. */
  stringCharacters: 2_000,
  /** Items of a larger list or dictionary are counted but not recorded. */
  itemsPerObject: MOST_ITEMS,
  seconds: 6,
};

export type Limits = typeof limits;
