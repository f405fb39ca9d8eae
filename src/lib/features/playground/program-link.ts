import * as v from 'valibot';
import type { Correction } from '../../subjects/hanoi/infer/read-hanoi';
import { damagedLink, pack, requireVersion, unpack } from '../../storage/packed';
import { draftSchema, type Draft } from './draft';

const LINK_VERSION = 1;

/** What the user has said about the pegs. */
export interface PegChoice extends Correction {
  off?: boolean;
}

export interface SharedProgram extends Draft {
  pegs?: PegChoice;
}

const upTo = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const sharedSchema = v.object({
  ...draftSchema.entries,
  pegs: v.optional(
    v.partial(
      v.object({
        off: v.boolean(),
        disks: upTo(1, 64),
        start: v.string(),
        target: v.string(),
        pegs: v.pipe(v.array(v.string()), v.maxLength(8)),
        reversed: v.boolean(),
        run: upTo(0, 1e6),
      }),
    ),
  ),
});

/** The parameters of the fragment that hold a program. The step stands beside them, unpacked. */
export async function programParameters(program: SharedProgram): Promise<Record<string, string>> {
  return { v: String(LINK_VERSION), code: await pack(program) };
}

/** Null if the fragment is not a program's. Throws a LinkError if it is and cannot be read. */
export async function readProgram(fragment: URLSearchParams): Promise<SharedProgram | null> {
  if (!fragment.has('v') && !fragment.has('code')) return null;
  requireVersion(fragment, LINK_VERSION);
  const parsed = v.safeParse(sharedSchema, await unpack(fragment.get('code') ?? ''));
  if (!parsed.success) throw damagedLink();
  return parsed.output;
}
