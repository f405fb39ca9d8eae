import * as v from 'valibot';
import { stored } from '../../storage/stored';

export const draftSchema = v.object({
  language: v.picklist(['python', 'javascript']),
  source: v.string(),
  stdin: v.string(),
});

/** A program as its author has it, with the input that it is to read. */
export type Draft = v.InferOutput<typeof draftSchema>;

/** `earlier` holds, newest first, what an example, a file or a link has replaced. */
export const storedDrafts = stored(
  'unwind.drafts.v1',
  v.object({ current: draftSchema, earlier: v.array(draftSchema) }),
);

export function isSameDraft(a: Draft, b: Draft): boolean {
  return a.source === b.source && a.stdin === b.stdin && a.language === b.language;
}
