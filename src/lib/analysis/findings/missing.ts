import type { ProgramError } from '../../trace/tape';
import { code, linesOf, type Finding } from '../../trace/finding';
import type { Slips } from '../../languages/language-parts';
import { errorMeans } from '../../languages/slips';

/** An error that comes from something that the program expected to find: a module, a file, input. */
export function missingPiece(source: string, slips: Slips, error: ProgramError): Finding | null {
  const { message, line } = error;
  const subject = line ? `Line ${line}` : 'The program';
  const quoted = /['"]([^'"]+)['"]/.exec(message)?.[1];
  const undefinedName = /([\w$]+)'? is not defined/.exec(message)?.[1] ?? '';
  const needed = slips.imports?.statementFor(undefinedName);
  const found = (title: string, detail: string): Finding => ({
    title,
    detail: `${subject} ${detail}`,
    line,
  });

  if (needed) {
    return found(
      'An import is missing',
      `uses ${code(undefinedName)}, which has not been imported. Add ${code(needed)} at the top.`,
    );
  }
  if (slips.imports && errorMeans('missingModule', error, slips)) {
    const name = quoted ? code(quoted) : 'another file';
    return found(
      'An imported module is not here',
      `imports ${name}. Unwind runs one file, with only ${slips.imports.available}. If that is a file of yours, paste its code in place of the import.`,
    );
  }
  if (errorMeans('missingFile', error, slips)) {
    return found(
      'A file is not here',
      `opens ${quoted ? code(quoted) : 'a file'}, but a program cannot see your files. Put the data in the program, or read it as input.`,
    );
  }
  if (errorMeans('missingInput', error, slips)) {
    return found(
      'The input ran out',
      'asks for a line of input, but none is left. Give the program one line of input for each time that it asks.',
    );
  }
  const text = linesOf(source)[(line ?? 0) - 1] ?? '';
  if (/\b(stdin|prompt|readFileSync)\b/.test(text) && /: ''$|got 0\)|of null/.test(message)) {
    return found(
      'The input ran out',
      'reads input, but finds none. Give the program the input that it expects.',
    );
  }
  return slips.missingFacility?.(text, error) ?? null;
}
