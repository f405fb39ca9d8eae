import type { ProgramError } from '../../trace/tape';
import { code, linesOf, type Finding } from '../../trace/finding';
import { languageNames, type Language } from '../../languages/languages';
import { guessLanguage } from './language';
import { Syntax } from './syntax';

export function otherLanguage(source: string, language: Language, line: number): Finding | null {
  const guess = guessLanguage(source);
  if (guess === null || guess === language) return null;
  const [written, run] = [languageNames[guess], languageNames[language]];
  return {
    title: `This looks like ${written}`,
    detail: `It was run as ${run}, which cannot make sense of line ${line}. Run it as ${written} instead.`,
    line,
  };
}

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

export function python2(source: string, error: ProgramError, line: number): Finding | null {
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

const typeSyntax = [
  'TypeAnnotation',
  'TypeParamList',
  'TypeArgList',
  'InterfaceDeclaration',
  'TypeAliasDeclaration',
  'EnumDeclaration',
  'Privacy',
  'TypeName',
];

export function typeScript(source: string, line: number): Finding | null {
  const syntax = new Syntax(source, 'typescript');
  const isHere = (kinds: string[]): string[] =>
    syntax
      .all(kinds)
      .filter((node) => syntax.line(node) === line)
      .map((node) => syntax.text(node));
  const [type] = isHere(typeSyntax);
  if (!type || isHere(['⚠']).length > 0) return null;
  return {
    title: 'This is TypeScript',
    detail: `On line ${line}, ${code(type, 40)} is TypeScript, and Unwind runs plain JavaScript. Delete the types, or run the JavaScript that \`tsc\` makes from this file.`,
    line,
  };
}
