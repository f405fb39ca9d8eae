import type { Limits } from '$lib/languages/limits';
import { Op, type Entry, type Outcome } from '$lib/trace/tape';

/** Each of Tiny's calls takes several of the engine's, whose stack must not fill first. */
const MOST_DEPTH = 200;

export class RunEnded extends Error {
  constructor(readonly outcome: Outcome) {
    super();
  }
}

export class TapeWriter {
  readonly words: number[] = [];
  readonly values: Entry[] = [];
  #eventsLeft: number;
  #depth = 0;

  constructor(limits: Limits) {
    this.#eventsLeft = limits.events;
  }

  /** Adds an entry to the table, and gives its index. */
  value(entry: Entry): number {
    // JSON has no Infinity or NaN.
    const isUnwritable = typeof entry === 'number' && !Number.isFinite(entry);
    return this.values.push(isUnwritable ? ['atom', 'number', `${entry}`] : entry) - 1;
  }

  event(op: number, ...operands: number[]): void {
    if (this.#eventsLeft-- === 0) throw new RunEnded({ stopped: 'steps' });
    if (op === Op.call && ++this.#depth > MOST_DEPTH) throw new RunEnded({ stopped: 'depth' });
    if (op === Op.return) this.#depth--;
    this.words.push(op, ...operands);
  }

  /** Tiny cannot catch an error, so it ends every live call. */
  fail(type: string, message: string, line: number): never {
    this.event(Op.raise, this.value(`${type}: ${message}`));
    for (; this.#depth > 0; this.#depth--) this.event(Op.unwind, this.value(type));
    throw new RunEnded({ error: { type, message, line } });
  }
}
