import { starter } from '../../lesson/starter/starter';
import { DraftHistory } from '../../storage/draft-history.svelte';
import { manuscriptOf, storedManuscripts, type Manuscript } from './manuscript';

export const blank = manuscriptOf('my-first-lesson', starter);

const isSame = (a: Manuscript, b: Manuscript): boolean => JSON.stringify(a) === JSON.stringify(b);

/** The lesson being written, and those that it replaced. */
export class LessonDrafts extends DraftHistory<Manuscript> {
  /** `starters` can be had again at any time, so they are never set aside. */
  constructor(starters: Manuscript[]) {
    super(blank, storedManuscripts, {
      isSame,
      isWorthKeeping: (draft) => ![blank, ...starters].some((other) => isSame(draft, other)),
    });
  }

  editFile(name: string, text: string): void {
    const { files } = this.current;
    const at = files.findIndex((file) => file.name === name);
    this.edit({ files: files.toSpliced(at < 0 ? files.length : at, 1, { name, text }) });
  }
}
