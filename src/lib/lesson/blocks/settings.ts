import * as v from 'valibot';
import { parse } from 'yaml';
import { Mistake } from '../problem';
import type { Fenced } from './block';

/** The inside of a block that is lines of "key: value". */
export function readSettings<T>(
  { name, text, line }: Fenced,
  schema: v.GenericSchema<unknown, T>,
): T {
  let data: unknown;
  try {
    data = parse(text, { schema: 'failsafe', logLevel: 'error' }) ?? {};
  } catch {
    data = null;
  }
  if (typeof data !== 'object' || data === null) {
    throw new Mistake(
      `${name} holds lines of "key: value". Put quotes around a value that has a colon.`,
      line,
    );
  }
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path, message }] = result.issues;
  const key = String(path?.[0].key);
  const offset = text.split('\n').findIndex((each) => each.startsWith(key));
  throw new Mistake(`"${key}" ${message}`, line + Math.max(0, offset));
}
