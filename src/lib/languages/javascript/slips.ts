import type { Slips } from '../language-parts';
import { absentInput, importFor, missingPage } from './missing';
import { callStatement } from './sample-call';
import { typeScript } from './typescript';

export const slips: Slips = {
  signs: [
    /\bfunction\b[ *]*[\w$]* ?\(/,
    /\b(const|let|var) [\w$[\]{}, ]+(=|:|;| of )/,
    /\b(console|document|module|process)\.\w/,
    /\) ?(=> ?)?\{[ \t]*\r?$/m,
    /[=!]==[^=]|[\w)] => /,
    /^[ \t]*(\/\/|\/\*|export )/m,
  ],
  keywords:
    'function class const let var if else for while return import export try throw yield async'.split(
      ' ',
    ),
  commands: ['node'],
  readsInput: /prompt\(|stdin|readline|readFileSync/,
  takesAnySpace: true,
  deliberateNothing: 'null',
  errors: {
    emptyValue: /of (null|undefined)/,
    lostResult: /undefined/,
    otherLanguage: /\bprint'? is not defined/,
    missingModule: /(find|load) module/i,
    missingFile: /ENOENT/,
  },
  hints: [
    [
      /Unexpected end of input/,
      'A bracket is opened and never closed. Look for a missing `}`, `)` or `]` further up.',
    ],
    [
      /Unexpected token/,
      'Look just before it for a missing comma, operator or bracket, or for one too many.',
    ],
    [/Assignment to constant/, 'Declare a variable with `let` if it is to change.'],
  ],
  imports: { available: 'a few modules, such as `readline` and `assert`', statementFor: importFor },
  missingFacility: missingPage,
  absentInput,
  otherDialect: (source, { line }, hasRun) => (hasRun ? null : typeScript(source, line ?? 1)),
  sampleCall: { emptySet: 'new Set()', statement: callStatement },
};
