import { prefersReducedMotion } from 'svelte/motion';
import type { Frame, Moment } from '../../trace/moment';
import { next, placeOf, previous } from '../../trace/stepping';
import type { Call, Position } from '../../trace/trace';
import type { Lens } from './lens';
import type { Scene } from '../../analysis/scene';

export const speeds = [0.5, 1, 2, 4, 8];

export interface PegPicker {
  readonly chosen: number | null;
  pick(peg: number): void;
}

const STEP_MS = 1100;
const MOTION_MS = 620;

/** The only mutable state of a stage. Panels read it, and none keeps a step of its own. */
export class Player {
  scene: Scene;
  position: Position = $state(0n);
  /** Null when there is nothing to animate from, as after a change of scene. */
  cameFrom: Position | null = $state(null);
  byLine = $state(false);
  speed = $state(1);
  isPlaying = $state(false);
  /** The name of the view that is open, or `code`. */
  view = $state('code');
  lens: Lens | null = $state.raw(null);
  /** A quiz is running, so a lesson holds back its own questions. */
  isQuizzed = $state(false);
  /** Set while a question is to be answered on the pegs. */
  pegPicker: PegPicker | null = $state.raw(null);
  /** The stretch that play repeats. */
  loop: { from: Position; to: Position } | null = null;
  #secrets = $state(0);
  #secretsKept = 0;
  #selectedStart: Position | null = $state(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  readonly moment: Moment;
  readonly step: bigint;
  /** The frame that the reader has picked to look at, until the next step. */
  readonly selected: Frame | null;
  /** The frame whose line and disks are shown. */
  readonly focus: Frame;

  constructor(scene: Scene) {
    this.scene = $state.raw(scene);
    this.moment = $derived(this.scene.trace.at(this.position));
    this.step = $derived(this.scene.trace.stepAt(this.position));
    this.selected = $derived(
      this.#selectedStart === null
        ? null
        : (this.moment.frames.find(({ call }) => call.start === this.#selectedStart) ?? null),
    );
    this.focus = $derived(this.selected ?? this.moment.frames.at(-1) ?? this.moment.topLevel);
  }

  /** True while a question is open, so that no panel gives its answer away. */
  get hidesFuture(): boolean {
    return this.#secrets > 0;
  }

  /** Hides what is still to come, until the function that it returns is called. */
  keepSecret(): () => void {
    // Counted outside the state, which an effect's clean-up would read as it used to be.
    this.#secrets = ++this.#secretsKept;
    // A clean-up can run while Svelte is redrawing a list, which must not grow under it.
    return () => queueMicrotask(() => (this.#secrets = --this.#secretsKept));
  }

  /** How long a change of step may take to show. */
  get motionMs(): number {
    if (this.cameFrom === null || prefersReducedMotion.current) return 0;
    return MOTION_MS / this.speed;
  }

  get nextPosition(): Position {
    return this.lens?.next?.(this.position) ?? next(this.scene.trace, this.position, this.byLine);
  }

  get previousPosition(): Position {
    const { lens, position, scene, byLine } = this;
    return lens?.previous?.(position) ?? previous(scene.trace, position, byLine);
  }

  show(scene: Scene, position: Position = 0n): void {
    this.seek(position);
    if (scene !== this.scene) this.loop = null;
    this.scene = scene;
    this.cameFrom = null;
  }

  seek(position: Position): void {
    this.pause();
    this.#moveTo(position);
  }

  /** Goes where an address says. Only one step on or back is shown in motion. */
  arriveAt(position: Position): void {
    if (position === this.position) return;
    const isNeighbour = position === this.nextPosition || position === this.previousPosition;
    this.seek(position);
    if (!isNeighbour) this.cameFrom = null;
    if (placeOf(this.scene.trace, position).lines > 0n) this.byLine = true;
  }

  seekStep(step: bigint): void {
    this.seek(this.scene.trace.positionOf(step));
  }

  toggleSelected(call: Call): void {
    this.pause();
    this.#selectedStart = this.#selectedStart === call.start ? null : call.start;
  }

  /** When nobody has pressed anything, it first leaves time to see the present step. */
  play(waitsFirst = false): void {
    this.pause();
    this.isPlaying = true;
    if (waitsFirst) this.#timer = setTimeout(() => this.#tick(), STEP_MS / this.speed);
    else this.#tick();
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isPlaying = false;
  }

  togglePlay(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  #moveTo(position: Position): void {
    this.#selectedStart = null;
    if (position === this.position) return;
    this.cameFrom = this.position;
    this.position = position;
  }

  #tick(): void {
    const { from, to } = this.loop ?? { from: 0n, to: this.scene.trace.lastPosition };
    const isAtEnd = (): boolean => this.position >= to;
    this.#moveTo(isAtEnd() || this.position < from ? from : this.nextPosition);
    if (isAtEnd() && !this.loop) this.pause();
    else this.#timer = setTimeout(() => this.#tick(), STEP_MS / this.speed);
  }
}
