import { createReadStream } from 'node:fs';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import type { Language } from '../lib/diagnosis/diagnose';
import { guessLanguage } from '../lib/diagnosis/language';
import { limits } from '../lib/record/limits';

/** No text within the limit on characters takes more, even with a CR before each line break. */
const MOST_BYTES = 4 * limits.sourceCharacters;

function languageOf(file: string, source: string): Language {
  const extension = extname(file).toLowerCase();
  if (/^\.py[w3]?$/.test(extension)) return 'python';
  if (/^\.[cm]?[jt]s$/.test(extension)) return 'javascript';
  const guess = guessLanguage(source);
  if (guess) return guess;
  throw new Error(`Cannot tell if ${file} is Python or JavaScript. End its name in .py or .js.`);
}

function decode(file: string, bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    throw new Error(`${file} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}

export async function readProgram(file: string): Promise<{ source: string; language: Language }> {
  const bytes = await buffer(createReadStream(file, { end: MOST_BYTES })).catch(
    ({ errno, message }: NodeJS.ErrnoException) => {
      throw new Error(`Cannot read ${file}: ${getSystemErrorMap().get(errno!)?.[1] ?? message}.`);
    },
  );
  // The start of an oversized file is enough for the recorder to refuse it.
  const source = bytes.length > MOST_BYTES ? bytes.toString() : decode(file, bytes);
  return { source, language: languageOf(file, source) };
}
