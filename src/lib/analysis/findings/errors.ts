import type { ProgramError } from '../../trace/tape';
import type { Position, Trace } from '../../trace/trace';
import { otherLanguage, python2, typeScript } from './dialects';
import { callCode, code, linesOf, type Finding } from '../../trace/finding';
import { languageNames, type Language } from '../../languages/languages';
import { missingPiece } from './missing';
import { hasRun } from './opening';
import { pastedMarks, pastedOutput, strayCharacter } from './pasted';

const hints: [pattern: RegExp, hint: string][] = [
  [
    /^UnboundLocalError/,
    'Assigning to a name anywhere in a function makes it local to that function. To change a variable outside it, declare the name `global` or `nonlocal` first.',
  ],
  [/is not defined/, 'Check the spelling, and that the name gets a value before this line runs.'],
  [
    /NoneType|of (null|undefined)/,
    'A value here is empty. Check that a base case stops before the end of the data, and that every function returns its result.',
  ],
  [
    /Unexpected end of input/,
    'A bracket is opened and never closed. Look for a missing `}`, `)` or `]` further up.',
  ],
  [
    /Unexpected token/,
    'Look just before it for a missing comma, operator or bracket, or for one too many.',
  ],
  [/Assignment to constant/, 'Declare a variable with `let` if it is to change.'],
  [
    /is not (a function|iterable)/,
    'Check the spelling, and that the value is of the kind that this line expects.',
  ],
  [/pop from (an )?empty/, 'There is nothing left to take.'],
  [/^IndexError/, 'The index is past the end. Check that a base case covers empty data.'],
  [/^KeyError/, 'The dictionary has no such key.'],
  [/positional argument/, 'The call and the definition must agree on the number of arguments.'],
  [/invalid literal for int/, 'The text is not a whole number. Check the input.'],
  [
    /^TypeError.*('str' and 'int'|'int' and 'str'|concatenate str)/,
    'Text and numbers do not mix. Convert with `int(…)` or `str(…)`; `input()` always gives text.',
  ],
  [
    /^(IndentationError|TabError)/,
    'The lines of one block must be indented alike, with spaces or with tabs but not both.',
  ],
];

function withoutText(line: string, language: Language): string {
  const bare = line.replace(/"[^"]*"|'[^']*'/g, '""');
  return bare.split(language === 'python' ? '#' : '//')[0];
}

/** A cause that lies in how the code was written down or copied, not in its logic. */
function causeInText(
  source: string,
  language: Language,
  trace: Trace,
  error: ProgramError,
): Finding | null {
  const line = error.line ?? 1;
  const old = language === 'python' ? python2(source, error, line) : null;
  if (hasRun(trace)) {
    if (trace.maxDepth > 0) return old;
    const isForeign = /\b(print|console)'? is not defined/.test(error.message);
    const isFenced = /^\s*```/.test(source);
    return (
      old ??
      (isFenced
        ? pastedMarks(source, language, 1)
        : isForeign
          ? otherLanguage(source, language, line)
          : null)
    );
  }
  const text = withoutText(linesOf(source)[line - 1] ?? '', language);
  return (
    pastedMarks(source, language, line) ??
    otherLanguage(source, language, line) ??
    (language === 'python' ? old : typeScript(source, line)) ??
    pastedOutput(source, line) ??
    strayCharacter(text, language, line)
  );
}

/** The error's cause where it is a known one, and otherwise the error itself. */
export function explainError(
  source: string,
  language: Language,
  trace: Trace,
  position: Position,
): Finding {
  const error = trace.outcome.error!;
  const cause =
    missingPiece(source, language, error) ?? causeInText(source, language, trace, error);
  if (cause) return { ...cause, position };

  const { type, message, line } = error;
  const text = message ? `${type}: ${message}` : type;
  const { frame } = trace.event(position);
  const place = line ? `line ${line}` : 'the program';
  const account = !hasRun(trace)
    ? `${languageNames[language]} could not read ${place}, so nothing ran:`
    : `${frame.depth > 0 ? callCode(frame) : 'The run'} failed in ${place} with`;
  const hint = hints.find(([pattern]) => pattern.test(text))?.[1] ?? '';
  return { title: type, detail: `${account} ${code(text, 300)}. ${hint}`.trim(), line, position };
}
