import * as v from 'valibot';
import { isMap, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { Mistake, type Report } from './problem';
import { companions, settingsSchema, type Key, type Settings } from './settings';

export interface FrontMatter {
  settings: Settings;
  /** The line of a key or, for `lineOf('size', 'max')`, of a key inside it. */
  lineOf(key: Key, ...inner: unknown[]): number;
}

/** Both parts keep the line numbers that they have in the file. */
export function splitFrontMatter(text: string): { yaml: string; markdown: string } {
  const opening = /^\s*---[ \t]*\n/.exec(text)?.[0];
  if (!opening) return { yaml: '', markdown: text };
  const blanked = (part: string): string => part.replace(/[^\n]/g, '');
  const rest = text.slice(opening.length);
  const closing = /^(---|\.\.\.)[ \t]*$/m.exec(rest);
  if (!closing) {
    if (!/^[\w-]+:/.test(rest)) return { yaml: '', markdown: text };
    throw new Mistake('The front matter never ends. Put a line of three dashes (---) after it.');
  }
  const yaml = blanked(opening) + rest.slice(0, closing.index).replaceAll('\u00a0', ' ');
  return { yaml, markdown: blanked(yaml) + rest.slice(closing.index + closing[0].length) };
}

const yamlAdvice: Record<string, string> = {
  DUPLICATE_KEY: 'This key is given twice. Remove one of them.',
  TAB_AS_INDENT: 'Indent it with spaces, not tabs.',
};
const generalAdvice =
  'Write "key: value", close every bracket and quote, and put quotes around a value that has a colon or starts with a sign.';

function plainData(document: Document): unknown {
  if (document.contents && !isMap(document.contents)) {
    throw new Mistake('The front matter must be lines of "key: value", such as "title: Hanoi".');
  }
  try {
    return document.toJS() ?? {};
  } catch {
    throw new Mistake('The front matter has a value that starts with *. Put it in quotes.');
  }
}

/** Null if the front matter has errors, which go to the report. */
export function readFrontMatter(yaml: string, report: Report): FrontMatter | null {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { schema: 'failsafe', lineCounter, logLevel: 'error' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;

  function lineOf(...path: unknown[]): number {
    let node: unknown = document.contents;
    let offset = 0;
    for (const key of path) {
      if (!isMap(node)) break;
      const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
      if (isScalar(pair?.key)) offset = pair.key.range![0];
      node = pair?.value;
    }
    return lineAt(offset);
  }

  const [error] = document.errors;
  if (error) {
    // An unclosed bracket or quote is noticed only where the next key starts, or at the very end.
    const isNoticedLate = error.code === 'MISSING_CHAR' || error.code === 'BAD_INDENT';
    const keys = isMap(document.contents) && isNoticedLate ? document.contents.items : [];
    const starts = keys.flatMap(({ key }) => (isScalar(key) ? [key.range![0]] : []));
    const offset = /must .*end with|closing/i.test(error.message)
      ? starts.findLast((start) => start < error.pos[0])
      : undefined;
    throw new Mistake(
      `The front matter cannot be read here. ${yamlAdvice[error.code] ?? generalAdvice}`,
      lineAt(offset ?? error.pos[0]),
    );
  }

  const result = v.safeParse(settingsSchema, plainData(document), { abortPipeEarly: true });
  const mistakes = result.success
    ? missingCompanions(result.output, lineOf)
    : result.issues.map(({ type, path = [], message }) => {
        const keys = path.map(({ key }) => key);
        const named = type === 'strict_object' ? keys.slice(0, 1) : keys;
        const subject = named.filter((key) => typeof key === 'string').join(': ');
        return new Mistake(`"${subject}" ${message}`, lineOf(...keys));
      });
  new Map(mistakes.map((mistake) => [mistake.message, mistake])).forEach((mistake) =>
    report.caught(mistake),
  );
  return result.success && mistakes.length === 0 ? { settings: result.output, lineOf } : null;
}

function missingCompanions(settings: Settings, lineOf: (key: Key) => number): Mistake[] {
  return (Object.keys(settings) as Key[]).flatMap((key) =>
    (companions[key] ?? [])
      .filter((other) => settings[other] === undefined)
      .map(
        (other) => new Mistake(`"${key}" needs "${other}" in the front matter too.`, lineOf(key)),
      ),
  );
}
