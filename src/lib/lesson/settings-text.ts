import { parse as parseToml, TomlError } from 'smol-toml';
import { isMap, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import { Mistake } from './problem';

/** Settings as they were typed, before their meaning is checked. Every scalar is text. */
export interface SettingsText {
  data: Record<string, unknown>;
  /** The line of a key or, for `lineOf('size', 'max')`, of a key inside it. */
  lineOf(...path: unknown[]): number;
}

const yamlAdvice: Record<string, string> = {
  DUPLICATE_KEY: 'This key is given twice. Remove one of them.',
  TAB_AS_INDENT: 'Indent it with spaces, not tabs.',
};
const generalAdvice =
  'Write "key: value", close every bracket and quote, and put quotes around a value that has a colon or starts with a sign.';

function plainData(document: Document, subject: string): SettingsText['data'] {
  if (document.contents && !isMap(document.contents)) {
    throw new Mistake(`${subject} must be lines of "key: value", such as "title: Hanoi".`);
  }
  try {
    return document.toJS() ?? {};
  } catch {
    throw new Mistake(`${subject} has a value that starts with *. Put it in quotes.`);
  }
}

export function readYaml(yaml: string, subject: string): SettingsText {
  const lineCounter = new LineCounter();
  const document = parseDocument(yaml, { schema: 'failsafe', lineCounter, logLevel: 'error' });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;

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
      `${subject} cannot be read here. ${yamlAdvice[error.code] ?? generalAdvice}`,
      lineAt(offset ?? error.pos[0]),
    );
  }

  return {
    data: plainData(document, subject),
    lineOf(...path) {
      let node: unknown = document.contents;
      let offset = 0;
      for (const key of path) {
        if (!isMap(node)) break;
        const pair = node.items.find((item) => isScalar(item.key) && item.key.value === key);
        if (isScalar(pair?.key)) offset = pair.key.range![0];
        node = pair?.value;
      }
      return lineAt(offset);
    },
  };
}

export function readToml(toml: string): SettingsText {
  const keys = toml.split('\n').map((line) => /^[\s["]*([\w-]*)/.exec(line)![1]);
  try {
    const asText = (_key: string, value: unknown): unknown =>
      typeof value === 'object' ? value : `${value}`;
    return {
      data: JSON.parse(JSON.stringify(parseToml(toml, { integersAsBigInt: 'asNeeded' }), asText)),
      lineOf: (key) => Math.max(0, keys.indexOf(`${key}`)) + 1,
    };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const advice = 'Between +++ lines it is TOML: write key = "value", with each key once.';
    throw new Mistake(`The front matter cannot be read here. ${advice}`, error.line);
  }
}
