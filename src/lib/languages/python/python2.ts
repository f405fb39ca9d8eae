import { code, linesOf, type Finding } from '../../trace/finding';
import type { ProgramError } from '../../trace/tape';

const oldSyntax: [pattern: RegExp, advice: string][] = [
  [/\bprint\s+[^\s(=]|\bprint\s*["']/, '`print` needs parentheses, as in `print("hello")`'],
  [/\bexcept\s+[\w.]+\s*,\s*\w+\s*:/, 'write `except Error as name:`'],
  [/\braise\s+\w+\s*,/, 'write `raise Error("message")`'],
  [/<>/, 'write `!=` for `<>`'],
  [/\b\d+L\b/, 'a long number has no `L` after it'],
];

const oldNames = new Map([
  ['xrange', '`range`'],
  ['raw_input', '`input`'],
  ['unicode', '`str`'],
  ['basestring', '`str`'],
  ['unichr', '`chr`'],
  ['long', '`int`'],
  ['has_key', '`key in table`'],
  ['iteritems', '`items`'],
  ['itervalues', '`values`'],
  ['iterkeys', '`keys`'],
  ['maxint', '`maxsize`'],
]);

export function python2(source: string, error: ProgramError): Finding | null {
  const line = error.line ?? 1;
  const text = linesOf(source)[line - 1] ?? '';
  const name = /(?:name|attribute) '(\w+)'/.exec(error.message)?.[1] ?? '';
  const advice =
    error.type === 'SyntaxError'
      ? oldSyntax.find(([pattern]) => pattern.test(text))?.[1]
      : oldNames.has(name) && `write ${oldNames.get(name)} for ${code(name)}`;
  if (!advice) return null;
  return {
    title: 'This is Python 2',
    detail: `Line ${line} is written for Python 2, and Unwind runs Python 3. In Python 3, ${advice}.`,
    line,
  };
}
