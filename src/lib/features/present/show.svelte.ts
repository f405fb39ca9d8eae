import { panelNames, panelsOf, readPanels, type PanelName } from '../../stage/panels/panel-names';
import { queryOf, readWhole } from '../../stage/player/address';
import type { Exhibit } from '../../stage/player/exhibit';
import { questionAt } from '../../analysis/questions/ask';
import type { Question } from '../../analysis/questions/question';
import type { LessonVisit } from '../reading/lesson-visit.svelte';
import { beatsOf, type Beat } from './beats';

const wholeRun: Beat = { heading: 'The whole run', html: '', link: null };

function usualPanels(exhibit: Exhibit | null): PanelName[] {
  if (!exhibit) return [];
  const { scene, view } = exhibit.player;
  const hasRoomForCode = !scene.puzzle || view !== 'code' || innerWidth / innerHeight > 1.5;
  const shown = ['pegs', 'stack', 'caption', hasRoomForCode && 'code', !scene.puzzle && 'output'];
  return panelsOf(scene).filter((name) => shown.includes(name));
}

/**
 * A presentation. A lesson's beats come first; the last beat, which is the only one where there is
 * no lesson, goes through the run a step at a time.
 */
export class Show {
  readonly exhibit: Exhibit | null;
  readonly visit: LessonVisit | undefined;
  readonly beats: Beat[];
  index = $state(0);
  isRevealed = $state(false);
  isBlank = $state(false);
  panels: readonly PanelName[];
  readonly question: Question | null;

  constructor(exhibit: Exhibit | null, visit?: LessonVisit) {
    this.exhibit = exhibit;
    this.visit = visit;
    this.beats = [...(visit ? beatsOf(visit.lesson) : []), ...(exhibit ? [wholeRun] : [])];
    this.panels = $state.raw(usualPanels(exhibit));
    this.question = $derived.by(() => {
      const { widget } = this.beat;
      if (widget?.widget !== 'question') return null;
      const position = visit!.reader!.positionOf(widget.link);
      return position === null ? null : questionAt(exhibit!.player.scene, position, widget.ask);
    });
  }

  get beat(): Beat {
    return this.beats[this.index];
  }

  get isStepping(): boolean {
    return this.beat === wholeRun;
  }

  get isAsking(): boolean {
    return /question|choice|exercise/.test(this.beat.widget?.widget ?? '');
  }

  /** What a reload needs, besides the exhibit's own parameters. */
  get parameters(): Record<string, string | null> {
    return {
      beat: this.visit ? `${this.index}` : null,
      reveal: this.isRevealed ? '1' : null,
      panels: this.panels.join() || null,
    };
  }

  open(query: URLSearchParams): void {
    const most = BigInt(this.beats.length - 1);
    this.index = Number(readWhole(query, 'beat', { least: 0n, most, usual: 0n }).value);
    this.isRevealed = query.has('reveal');
    this.panels = readPanels(query, panelNames, this.panels).value;
  }

  /** Starts where the teacher already is: at the passage about this step, if there is one. */
  begin(): void {
    const reader = this.visit?.reader;
    if (!reader || reader.player.position === 0n) return;
    const index = this.beats.findIndex(({ link }) => link !== null && reader.isAt(link));
    this.index = index < 0 ? this.beats.length - 1 : index;
  }

  forward(): void {
    const player = this.exhibit?.player;
    if (this.isBlank) this.isBlank = false;
    else if (this.isStepping) player!.seek(player!.nextPosition);
    else if (this.isAsking && !this.isRevealed) this.#reveal();
    else if (this.index < this.beats.length - 1) {
      this.#turnTo(this.index + 1);
      if (this.isStepping) void this.visit!.reader!.open(queryOf({}));
      else if (this.beat.link !== null) void this.visit!.follow(this.beat.link);
    }
  }

  back(): void {
    const player = this.exhibit?.player;
    if (this.isBlank) this.isBlank = false;
    else if (this.isStepping && player!.position > 0n) player!.seek(player!.previousPosition);
    else if (this.visit) {
      this.#turnTo(Math.max(0, this.index - Number(!this.isRevealed)));
      const shown = this.beats.slice(0, this.index + 1).findLast(({ link }) => link !== null);
      void (shown ? this.visit.follow(shown.link!) : this.exhibit?.open(queryOf({})));
    }
  }

  #turnTo(index: number): void {
    [this.index, this.isRevealed] = [index, false];
    if (this.visit) this.visit.guest = null;
  }

  #reveal(): void {
    this.isRevealed = true;
    // A question has no run to show while its size is still on the way.
    if (this.question) this.exhibit!.player.seek(this.question.settledAt);
  }
}
