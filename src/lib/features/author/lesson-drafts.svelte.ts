import { starter } from '../../lesson/starter/starter';
import { manuscriptOf, storedManuscripts, type Manuscript } from './manuscript';

const MOST_EARLIER = 8;

export const blank = manuscriptOf('my-first-lesson', starter);

const isSame = (a: Manuscript, b: Manuscript): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The lesson being written, kept on the device with the last few that it replaced. */
export class LessonDrafts {
  current: Manuscript = $state.raw(blank);
  earlier: Manuscript[] = $state.raw([]);
  isSaved = $state(true);
  readonly #starters: Manuscript[];

  /** `starters` can be had again at any time, so they are never set aside. */
  constructor(starters: Manuscript[]) {
    this.#starters = [blank, ...starters];
  }

  restore(): void {
    const saved = storedManuscripts.read();
    if (saved) [this.current, this.earlier] = [saved.current, saved.earlier];
  }

  edit(change: Partial<Manuscript>): void {
    this.current = { ...this.current, ...change };
    this.isSaved = storedManuscripts.write({ current: this.current, earlier: this.earlier });
  }

  editFile(name: string, text: string): void {
    const { files } = this.current;
    const at = files.findIndex((file) => file.name === name);
    this.edit({ files: files.toSpliced(at < 0 ? files.length : at, 1, { name, text }) });
  }

  replace(next: Manuscript): void {
    const isOwn = (draft: Manuscript): boolean =>
      ![next, ...this.#starters].some((other) => isSame(draft, other));
    this.earlier = [this.current, ...this.earlier].filter(isOwn).slice(0, MOST_EARLIER);
    this.edit(next);
  }
}
