import { guessLanguage } from '../../analysis/findings/language';
import type { Language } from '../../languages/languages';
import { isSameDraft, storedDrafts, type Draft } from './draft';
import { examples } from './examples';

const MOST_EARLIER = 8;

/** The program being written, kept on the device with the last few that it replaced. */
export class ProgramDrafts {
  draft: Draft = $state.raw(examples[0].draft);
  earlier: Draft[] = $state.raw([]);
  isSaved = $state(true);
  #isLanguageChosen = false;

  restore(): void {
    const saved = storedDrafts.read();
    if (saved) [this.draft, this.earlier] = [saved.current, saved.earlier];
  }

  editSource(source: string): void {
    const guess = this.#isLanguageChosen ? null : guessLanguage(source);
    this.#keep({ ...this.draft, source, language: guess ?? this.draft.language });
  }

  editInput(stdin: string): void {
    this.#keep({ ...this.draft, stdin });
  }

  chooseLanguage(language: Language): void {
    this.#isLanguageChosen = true;
    this.#keep({ ...this.draft, language });
  }

  /** Takes up another program, and sets the present one aside if it is the user's own work. */
  replace({ language, source, stdin }: Draft): void {
    const next = { language, source: source.replace(/\r\n?/g, '\n'), stdin };
    const kept = [next, ...examples.map(({ draft }) => draft)];
    this.earlier = [this.draft, ...this.earlier]
      .filter((draft) => draft.source.trim() && !kept.some((other) => isSameDraft(draft, other)))
      .slice(0, MOST_EARLIER);
    this.#isLanguageChosen = false;
    this.#keep(next);
  }

  #keep(draft: Draft): void {
    this.draft = draft;
    this.isSaved = storedDrafts.write({ current: draft, earlier: this.earlier });
  }
}
