import { guessLanguage } from '../diagnosis/language';
import type { Address } from '../player/address';
import { limits } from '../record/limits';
import { languageOfFile, MOST_SOURCE_BYTES, notText, textOf } from '../record/source-file';

import { Desk } from '../workbench/desk.svelte';
import { isSameDraft, type Draft } from '../workbench/draft';
import { Inspection } from '../workbench/inspection.svelte';
import { programParameters, readProgram, type PegChoice } from '../workbench/program-link';
import { Runner, type Interpreters } from '../workbench/runner.svelte';
import type { Notice } from '../player/exhibit';

/** The playground's state: a draft, its latest run, and the address that brings both back. */
export class Playground {
  readonly desk = new Desk();
  readonly runner: Runner;
  inspection: Inspection | null = $state.raw(null);
  notice: Notice | null = $state.raw(null);
  /** The run, for as long as it is a run of the program in the editor. */
  readonly current = $derived.by(() =>
    this.inspection && isSameDraft(this.inspection.draft, this.desk.draft) ? this.inspection : null,
  );
  readonly #address: Address;

  constructor(interpreters: Interpreters, address: Address) {
    this.runner = new Runner(interpreters);
    this.#address = address;
  }

  programParameters(): Promise<Record<string, string>> {
    return programParameters(this.current?.shared ?? this.desk.draft);
  }

  async run(pegs?: PegChoice, place?: URLSearchParams): Promise<void> {
    const { draft } = this.desk;
    this.notice = null;
    try {
      const tape = await this.runner.record(draft.language, {
        source: draft.source,
        stdin: draft.stdin,
      });
      if (!tape) return;
      const inspection = new Inspection(draft, tape, pegs);
      inspection.player.view = this.inspection?.player.view ?? 'code';
      if (place) await inspection.open(place);
      this.inspection = inspection;
    } catch (error) {
      this.notice = { text: (error as Error).message, retry: () => this.run(pegs, place) };
    }
  }

  takeUp(draft: Draft): void {
    this.runner.stop();
    this.desk.replace(draft);
    this.inspection = this.notice = null;
  }

  async openLink(): Promise<void> {
    const fragment = this.#address.read();
    try {
      const shared = await readProgram(fragment);
      if (!shared) return;
      this.takeUp(shared);
      await this.run(shared.pegs, fragment);
    } catch (error) {
      this.notice = { text: (error as Error).message };
    }
  }

  async openFile(file: File): Promise<void> {
    const isTooLong = file.size > MOST_SOURCE_BYTES;
    const source = isTooLong ? null : textOf(new Uint8Array(await file.arrayBuffer()));
    if (source === null) {
      const most = limits.sourceCharacters.toLocaleString('en');
      const tooLong = `${file.name} is longer than the limit of ${most} characters.`;
      this.notice = { text: isTooLong ? tooLong : notText(file.name) };
      return;
    }
    const language = languageOfFile(file.name) ?? guessLanguage(source) ?? this.desk.draft.language;
    this.takeUp({ language, source, stdin: '' });
  }
}
