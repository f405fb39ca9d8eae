import { momentAt, type Moment } from '../../../trace/moment';
import type { Call, OutputPiece, Position, Trace, TraceEvent } from '../../../trace/trace';
import type { Value } from '../../../trace/value';
import type { Job, Move, Puzzle } from '../puzzle';
import type { Board } from '../rules';
import { ClassicCall, eventsIn, Line, movesIn, stepsIn, type Spelling } from './classic-call';

const none: Value = { kind: 'atom', type: 'nothing', text: 'None' };

const topLevel: Call = {
  start: 0n,
  end: null,
  name: '',
  anonymous: true,
  resumed: false,
  depth: 0,
  parent: null,
  callerLine: 0,
  args: [],
  actionCount: 1,
  action: () => 1n,
  variables: () => [],
};

/**
 * The classic solution, from the left peg to the right, as a trace and its puzzle. Nothing is stored:
 * each answer is one walk down the call tree.
 */
export class ClassicTrace implements Trace, Puzzle {
  readonly topLevel = topLevel;
  readonly outcome = {};
  readonly refusal = null;
  readonly lastPosition: Position;
  readonly lastStep: bigint;
  readonly maxDepth: number;
  readonly moveCount: bigint;
  readonly pegs: string[];
  readonly disks: number;
  readonly #root: ClassicCall;
  /** Panels ask about neighbouring places, so each walk starts where the last one ended. */
  #latest: ClassicCall;

  constructor(disks: number, spelling: Spelling) {
    this.disks = this.maxDepth = disks;
    this.pegs = spelling.pegs;
    this.lastPosition = eventsIn(disks);
    this.lastStep = stepsIn(disks);
    this.moveCount = movesIn(disks);
    const before = { events: 1n, steps: 1n, moves: 0n };
    this.#root = this.#latest = new ClassicCall(spelling, topLevel, 0, disks, 0, 2, before);
  }

  positionOf(step: bigint): Position {
    if (step === 0n) return 0n;
    const call = this.#innermost(
      ({ before, disks }) => before.steps <= step && step < before.steps + stepsIn(disks),
    );
    if (step === call.before.steps) return call.start;
    return step === call.moveStep ? call.movePosition : call.end;
  }

  stepAt(position: Position): bigint {
    if (position === 0n) return 0n;
    const call = this.#callAt(position);
    if (position === call.end) return call.before.steps + stepsIn(call.disks) - 1n;
    if (position >= call.movePosition) return call.moveStep;
    return position < call.start + 3n ? call.before.steps : call.moveStep - 1n;
  }

  event(position: Position): TraceEvent {
    if (position === 0n) return { kind: 'start', position, frame: topLevel, line: 0 };
    const call = this.#callAt(position);
    const here = { position, frame: call };
    const moveLine = call.disks === 1 ? Line.baseMove : Line.move;
    switch (position) {
      case call.start:
        return { ...here, kind: 'call', line: Line.head, call };
      case call.end:
        return {
          kind: 'return',
          position,
          frame: call.parent,
          line: call.callerLine,
          call,
          value: none,
        };
      case call.movePosition:
        return { ...here, kind: 'print', line: moveLine, text: this.#printed(call) };
      case call.movePosition - 1n:
        return { ...here, kind: 'line', line: moveLine };
      case call.start + 1n:
        return { ...here, kind: 'line', line: Line.test };
      case call.start + 2n:
        return { ...here, kind: 'line', line: Line.firstCall };
      default:
        return { ...here, kind: 'line', line: Line.secondCall };
    }
  }

  output(position: Position, most: number): OutputPiece[] {
    const pieces: OutputPiece[] = [];
    for (let move = this.movesMade(position); move > 0n && pieces.length < most; move--) {
      const call = this.#mover(move);
      pieces.push({ position: call.movePosition, text: this.#printed(call), isInput: false });
    }
    return pieces.reverse();
  }

  at(position: Position): Moment {
    return momentAt(this, position);
  }

  movesMade(position: Position): bigint {
    if (position <= 0n) return 0n;
    const call = this.#callAt(position);
    if (position === call.end) return call.before.moves + movesIn(call.disks);
    if (position >= call.movePosition) return call.moveNumber;
    return position < call.start + 3n ? call.before.moves : call.moveNumber - 1n;
  }

  move(number: bigint): Move {
    const { movePosition, from, to, disks } = this.#mover(number);
    return { position: movePosition, from, to, disk: disks };
  }

  boardAfter(moves: bigint): Board {
    const board: Board = [[], [], []];
    for (let call = this.#root; ;) {
      const hasMoved = moves >= call.moveNumber;
      board[hasMoved ? call.to : call.from].unshift(call.disks);
      if (call.disks === 1) return board;
      call = hasMoved ? call.second() : call.first();
    }
  }

  job(call: Call): Job | null {
    return call instanceof ClassicCall ? { disks: call.disks, from: call.from, to: call.to } : null;
  }

  #printed({ from, to }: ClassicCall): string {
    return `${this.pegs[from]} → ${this.pegs[to]}\n`;
  }

  #callAt(position: Position): ClassicCall {
    return this.#innermost(({ start, end }) => start <= position && position <= end);
  }

  #mover(move: bigint): ClassicCall {
    return this.#innermost(
      ({ before, disks }) => before.moves < move && move <= before.moves + movesIn(disks),
    );
  }

  #innermost(holds: (call: ClassicCall) => boolean): ClassicCall {
    let call = this.#latest;
    while (call !== this.#root && !holds(call)) call = call.parent as ClassicCall;
    while (call.disks > 1) {
      let child = call.first();
      if (!holds(child) && !holds((child = call.second()))) break;
      call = child;
    }
    return (this.#latest = call);
  }
}
