import * as v from 'valibot';
import { stored } from './stored';

const lessonSchema = v.object({
  solved: v.array(v.string()),
  /** The student's own code, by exercise. */
  code: v.array(v.tuple([v.string(), v.string()])),
});
type Entry = v.InferOutput<typeof lessonSchema>;

// Pairs, not an object, so that any name is safe as a lesson's.
const schema = v.object({
  format: v.literal('unwind-progress'),
  version: v.literal(1),
  lessons: v.array(v.tuple([v.string(), lessonSchema])),
});
type Saved = v.InferOutput<typeof schema>;

const storage = stored('unwind.progress.v1', schema);
const unread: Entry = { solved: [], code: [] };
export const MOST_PROGRESS_BYTES = 5_000_000;

/** What a student has done. If storage fails, it still lasts for as long as the page is open. */
export class Progress {
  isSaved = $state(true);
  #lessons: Saved['lessons'] = $state.raw([]);

  readonly #isStored: boolean;

  constructor(isStored = true) {
    this.#isStored = isStored;
  }

  restore(): void {
    if (this.#isStored && this.isSaved) this.#lessons = storage.read()?.lessons ?? [];
  }

  get isEmpty(): boolean {
    return this.#lessons.length === 0;
  }

  /** Undefined for a lesson that was never opened. */
  of(slug: string): Entry | undefined {
    return this.#lessons.find(([name]) => name === slug)?.[1];
  }

  add(slug: string, { solved = [], code = [] }: Partial<Entry> = {}): void {
    // Another tab may have written since.
    this.restore();
    const before = this.of(slug) ?? unread;
    const entry: Entry = {
      solved: [...before.solved, ...solved.filter((id) => !before.solved.includes(id))],
      code: [...before.code.filter(([id]) => !code.some(([other]) => id === other)), ...code],
    };
    this.#keep([...this.#lessons.filter(([name]) => name !== slug), [slug, entry]]);
  }

  clear(): void {
    this.#keep([]);
  }

  export(): string {
    return JSON.stringify(this.#saved, null, 2);
  }

  /** Adds to what is here, and replaces none of it. Throws an error that is fit to show. */
  import(text: string): void {
    const refusal =
      'This is not a progress file from Unwind, or it is damaged. Nothing has changed.';
    const data = v.safeParse(v.pipe(v.string(), v.parseJson()), text).output;
    if (
      v.is(
        v.object({ format: schema.entries.format, version: v.pipe(v.number(), v.minValue(2)) }),
        data,
      )
    ) {
      throw new Error('This file was made by a later version of Unwind. Nothing has changed.');
    }
    if (!v.is(schema, data) || data.lessons.length > 1000) throw new Error(refusal);
    for (const [slug, { solved, code }] of data.lessons) {
      const own = this.of(slug)?.code ?? [];
      this.add(slug, { solved, code: code.filter(([id]) => !own.some(([other]) => id === other)) });
    }
  }

  get #saved(): Saved {
    return { format: 'unwind-progress', version: 1, lessons: this.#lessons };
  }

  #keep(lessons: Saved['lessons']): void {
    this.#lessons = lessons;
    if (this.#isStored) this.isSaved = storage.write(this.#saved);
  }
}
