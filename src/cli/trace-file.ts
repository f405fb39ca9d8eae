import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import {
  anyEnding,
  anyLanguageName,
  languageOfFile,
  type Language,
} from '../lib/languages/languages';
import { guessLanguage } from '../lib/analysis/findings/language';
import { MOST_SOURCE_BYTES, notText, textOf } from '../lib/languages/source-file';

export async function readProgram(file: string): Promise<{ source: string; language: Language }> {
  const bytes = await buffer(createReadStream(file, { end: MOST_SOURCE_BYTES })).catch(
    ({ errno, message }: NodeJS.ErrnoException) => {
      throw new Error(`Cannot read ${file}: ${getSystemErrorMap().get(errno!)?.[1] ?? message}.`);
    },
  );
  // The start of an oversized file is enough for the recorder to refuse it.
  const source = bytes.length > MOST_SOURCE_BYTES ? bytes.toString() : textOf(bytes);
  if (source === null) throw new Error(notText(file));
  const language = languageOfFile(file) ?? guessLanguage(source);
  if (language) return { source, language };
  throw new Error(
    `Cannot tell if ${file} is ${anyLanguageName()}. End its name in ${anyEnding()}.`,
  );
}
