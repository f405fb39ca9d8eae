import { code, linesOf, type Finding } from '../../trace/finding';
import type { ProgramError } from '../../trace/tape';
import type { Trace } from '../../trace/trace';

export function importFor(name: string): string | null {
  return ['fs', 'readline', 'assert'].includes(name) ? `const ${name} = require('${name}');` : null;
}

export function missingPage(lineText: string, { message, line }: ProgramError): Finding | null {
  const used = /\b(document|window)\.\w+/.exec(lineText)?.[0];
  if (!used || !/is not a function|of undefined/.test(message)) return null;
  return {
    title: 'There is no web page here',
    detail: `Line ${line} uses ${code(used)}, but the program runs without a page. Print with \`console.log\` instead.`,
    line,
  };
}

/** JavaScript raises no error for input that is absent: it waits, or goes on with no number. */
export function absentInput(source: string, trace: Trace): Finding | null {
  const lines = linesOf(source);
  const lineWith = (pattern: RegExp): number =>
    lines.findIndex((text) => pattern.test(text.split('//')[0])) + 1;
  const reading = lineWith(/\bprompt\(|\.question\(|\.on\(.(line|data)\b|\breadFileSync\(/);
  if (reading && !trace.output(trace.lastPosition, Infinity).some(({ isInput }) => isInput)) {
    return {
      title: 'The input is empty',
      detail: `Line ${reading} reads input, but finds none. Give the program the input that it expects.`,
      line: reading,
    };
  }
  const line = lineWith(/\bprocess\.argv\b(?!\[[01]\])(?!.*(\|\||\?))/);
  if (!line) return null;
  return {
    title: 'There are no command-line arguments',
    detail: `Line ${line} reads \`process.argv\`, but Unwind passes no arguments. Write the value in the program, or read it with \`prompt()\`.`,
    line,
  };
}
