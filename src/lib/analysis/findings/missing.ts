import type { ProgramError } from '../../trace/tape';
import type { Trace } from '../../trace/trace';
import { code, linesOf, type Finding } from '../../trace/finding';
import type { Language } from '../../languages/languages';

const modules =
  'sys math functools itertools collections random time copy os re string heapq bisect json operator'.split(
    ' ',
  );

const members: Record<string, string[]> = {
  functools: ['lru_cache', 'cache', 'wraps', 'reduce', 'partial'],
  collections: ['deque', 'defaultdict', 'Counter', 'namedtuple', 'OrderedDict'],
  dataclasses: ['dataclass', 'field'],
  typing: ['List', 'Dict', 'Tuple', 'Set', 'Optional', 'Union', 'Any', 'Callable', 'NamedTuple'],
  math: ['sqrt', 'floor', 'ceil', 'inf', 'pi', 'log2'],
  copy: ['deepcopy'],
  random: ['randint', 'shuffle'],
  sys: ['stdin', 'setrecursionlimit'],
  time: ['sleep'],
};

function importFor(name: string, language: Language): string | null {
  if (language === 'javascript') {
    return ['fs', 'readline', 'assert'].includes(name)
      ? `const ${name} = require('${name}');`
      : null;
  }
  if (modules.includes(name)) return `import ${name}`;
  const home = Object.keys(members).find((module) => members[module].includes(name));
  return home ? `from ${home} import ${name}` : null;
}

/** An error that comes from something that the program expected to find: a module, a file, input. */
export function missingPiece(
  source: string,
  language: Language,
  error: ProgramError,
): Finding | null {
  const { type, message, line } = error;
  const subject = line ? `Line ${line}` : 'The program';
  const quoted = /['"]([^'"]+)['"]/.exec(message)?.[1];
  const undefinedName = /([\w$]+)'? is not defined/.exec(message)?.[1] ?? '';
  const needed = importFor(undefinedName, language);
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
  if (type === 'ModuleNotFoundError' || /relative import|(find|load) module/i.test(message)) {
    const name = quoted ? code(quoted) : 'another file';
    const available =
      language === 'python'
        ? 'the standard library, apart from graphics'
        : 'a few modules, such as `readline` and `assert`';
    return found(
      'An imported module is not here',
      `imports ${name}. Unwind runs one file, with only ${available}. If that is a file of yours, paste its code in place of the import.`,
    );
  }
  if (type === 'FileNotFoundError' || message.includes('ENOENT')) {
    return found(
      'A file is not here',
      `opens ${quoted ? code(quoted) : 'a file'}, but a program cannot see your files. Put the data in the program, or read it as input.`,
    );
  }
  if (type === 'EOFError') {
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
  if (type === 'IndexError' && /\bargv\b/.test(text)) {
    return found(
      'There are no command-line arguments',
      'reads `sys.argv`, but Unwind passes no arguments. Write the value in the program, or read it with `input()`.',
    );
  }
  if (
    language === 'javascript' &&
    /\b(document|window)\.\w/.test(text) &&
    /is not a function|of undefined/.test(message)
  ) {
    return found(
      'There is no web page here',
      `uses ${code(/\b(document|window)\.\w+/.exec(text)![0])}, but the program runs without a page. Print with \`console.log\` instead.`,
    );
  }
  return null;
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
