import type { Call, Position } from '../../../trace/trace';
import type { Value, Variable } from '../../../trace/value';
import type { Roles } from '../recorded-puzzle';

/** How one notation writes the classic solution. Its program has the lines of `Line`. */
export interface Spelling {
  name: string;
  pegs: string[];
  /** In the order of the parameters. */
  roles: Roles;
}

export const Line = { head: 1, test: 2, baseMove: 3, firstCall: 5, move: 6, secondCall: 7 };

/** Each seek asks for these thousands of times, and every bigint that is worked out is garbage. */
function tabled(count: (disks: bigint) => bigint): (disks: number) => bigint {
  const table: bigint[] = [];
  return (disks) => (table[disks] ??= count(BigInt(disks)));
}

/** A call has 7 events of its own besides those of its two calls, and a base case has 5. */
export const eventsIn = tabled((disks) => (6n << disks) - 7n);
export const movesIn = tabled((disks) => (1n << disks) - 1n);
/** Each call takes three steps: it starts, it moves a disk and it returns. */
export const stepsIn = tabled((disks) => 3n * ((1n << disks) - 1n));

/** How much of the run lies before a call. */
interface Before {
  events: bigint;
  steps: bigint;
  moves: bigint;
}

export class ClassicCall implements Call {
  readonly anonymous = false;
  readonly resumed = false;
  readonly depth: number;
  readonly end: Position;

  constructor(
    readonly spelling: Spelling,
    readonly parent: Call,
    readonly callerLine: number,
    readonly disks: number,
    readonly from: number,
    readonly to: number,
    readonly before: Before,
  ) {
    this.depth = parent.depth + 1;
    this.end = before.events + eventsIn(disks) - 1n;
  }

  get name(): string {
    return this.spelling.name;
  }

  get start(): Position {
    return this.before.events;
  }

  get movePosition(): Position {
    return this.start + (this.disks === 1 ? 3n : 4n + eventsIn(this.disks - 1));
  }

  get moveStep(): bigint {
    return this.before.steps + 1n + stepsIn(this.disks - 1);
  }

  get moveNumber(): bigint {
    return this.before.moves + 1n + movesIn(this.disks - 1);
  }

  get spare(): number {
    return 3 - this.from - this.to;
  }

  first(): ClassicCall {
    const { events, steps, moves } = this.before;
    const before = { events: events + 3n, steps: steps + 1n, moves };
    return this.#child(Line.firstCall, this.from, this.spare, before);
  }

  second(): ClassicCall {
    const { movePosition, moveStep, moveNumber } = this;
    const before = { events: movePosition + 2n, steps: moveStep + 1n, moves: moveNumber };
    return this.#child(Line.secondCall, this.spare, this.to, before);
  }

  get args(): Variable[] {
    const { roles, pegs } = this.spelling;
    const valueOf = (role: keyof Roles): Value =>
      role === 'disks'
        ? { kind: 'atom', type: 'number', text: String(this.disks) }
        : { kind: 'atom', type: 'string', text: pegs[this[role]] };
    return Object.entries(roles).map(([role, name]) => ({
      name,
      value: valueOf(role as keyof Roles),
    }));
  }

  get actionCount(): number {
    return this.disks === 1 ? 1 : 3;
  }

  action(index: number): Position {
    if (this.disks === 1 || index === 1) return this.movePosition;
    return index === 0 ? this.start + 3n : this.movePosition + 2n;
  }

  variables(): Variable[] {
    return this.args;
  }

  #child(line: number, from: number, to: number, before: Before): ClassicCall {
    return new ClassicCall(this.spelling, this, line, this.disks - 1, from, to, before);
  }
}
