import type * as Inspection from '../inspect';
import { host, isObject } from '../host';

let library: typeof Inspection | undefined;

function load(): typeof Inspection {
  // The library looks at two globals that QuickJS lacks.
  Object.assign(globalThis, { Atomics: {} });
  return host.evaluate(
    `((URL) => ${host.inspectScript()})(class {})`,
    'guest',
  ) as typeof Inspection;
}

export const inspect = (...args: Parameters<typeof Inspection.inspect>): string =>
  (library ??= load()).inspect(...args);

/** Node's `util.format`. */
export function format(...parts: unknown[]): string {
  let text = '';
  for (let index = 0; index < parts.length; index++) {
    const part = parts[index];
    const isPlain =
      typeof part === 'string'
        ? index > 0 || parts.length === 1 || !part.includes('%')
        : !isObject(part) && typeof part !== 'bigint' && !Object.is(part, -0);
    if (!isPlain) return (library ??= load()).format(...parts);
    text += index > 0 ? ` ${String(part)}` : String(part);
  }
  return text;
}
