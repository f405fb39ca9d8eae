import { diagnose } from '../../analysis/findings/diagnose';
import { openingPosition, hasRun } from '../../analysis/findings/opening';
import type { Finding } from '../../trace/finding';
import { readHanoi, type HanoiReading } from '../../subjects/hanoi/infer/read-hanoi';
import { judge, type Verdict } from '../../subjects/hanoi/verdict';
import { listingOf } from '../../languages/highlight';
import { openView, positionParameters, readPosition } from '../../stage/player/address';
import type { Exhibit } from '../../stage/player/exhibit';
import type { Notice } from '../../ui/notice';
import { Player } from '../../stage/player/player.svelte';
import { recordedScene, type Scene } from '../../analysis/scene';
import type { Listing } from '../../trace/listing';
import { RecordedTrace } from '../../trace/recorded-trace';
import type { Tape } from '../../trace/tape';
import type { Position } from '../../trace/trace';
import { views } from '../../stage/views/views';
import type { Draft } from './draft';
import type { PegChoice, SharedProgram } from './program-link';

/** One run of someone's own program, with what we can tell them about it. */
export class ProgramRun implements Exhibit {
  readonly views = views;
  readonly sizing = null;
  notice: Notice | null = $state.raw(null);
  readonly draft: Draft;
  readonly findings: Finding[];
  readonly player: Player;
  choice: PegChoice;
  /** Kept while the pegs are switched off, so that they can be switched on again. */
  reading: HanoiReading | null;
  readonly verdict: Verdict | null;
  readonly #trace: RecordedTrace;
  readonly #listing: Listing;

  constructor(draft: Draft, tape: Tape, choice: PegChoice = {}) {
    this.draft = draft;
    this.#trace = RecordedTrace.from(tape);
    this.#listing = listingOf(draft.source, draft.language);
    this.findings = diagnose(draft.source, draft.language, this.#trace);
    this.choice = $state.raw(choice);
    this.reading = $state.raw(readHanoi(this.#trace, choice));
    this.verdict = $derived(
      this.reading && !this.choice.off ? judge(this.reading, this.#trace) : null,
    );
    const scene = this.#scene();
    this.player = new Player(scene);
    this.player.show(scene, openingPosition(this.#trace));
  }

  get hasRun(): boolean {
    return hasRun(this.#trace);
  }

  get shared(): SharedProgram {
    return { ...this.draft, pegs: this.choice };
  }

  get parameters(): Record<string, string | null> {
    const { scene, position, view } = this.player;
    return { ...positionParameters(scene.trace, position), view: view === 'code' ? null : view };
  }

  /** With no step in the address, it stays at the one that it opened at. */
  async open(query: URLSearchParams): Promise<void> {
    const { player } = this;
    const { value, complaint } = readPosition(query, player.scene.trace);
    if (query.has('step')) player.arriveAt(value);
    const text = complaint ?? openView(query, player, views, 'code');
    this.notice = text ? { text } : null;
  }

  correct(change: PegChoice): void {
    this.choice = { ...this.choice, ...change };
    this.reading = readHanoi(this.#trace, this.choice) ?? this.reading;
    this.player.show(this.#scene(), this.player.position);
  }

  /** Arrives from just before, so that a refused disk is seen to try. */
  show(position: Position): void {
    this.player.show(this.player.scene, position > 0n ? position - 1n : 0n);
    requestAnimationFrame(() => this.player.seek(position));
  }

  #scene(): Scene {
    const overlay = this.choice.off ? null : (this.reading?.overlay ?? null);
    return recordedScene(this.#trace, this.#listing, overlay);
  }
}
