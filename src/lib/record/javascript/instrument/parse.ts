import { parse, type Options, type Program } from 'acorn';
import type { ProgramError } from '../../../trace/tape';

type ParseError = SyntaxError & { pos: number; loc?: { line: number } };

const options: Options = { ecmaVersion: 2025, locations: true };

/** Like Node, takes a file for a module only if it cannot be a script. */
export function parseProgram(source: string): Program {
  try {
    return parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(source, { ...options, sourceType: 'module' });
    } catch (asModule) {
      throw (asModule as ParseError).pos > (asScript as ParseError).pos ? asModule : asScript;
    }
  }
}

/** An error in the call to record has no line, since the call is no part of the file. */
export function checkCall(call: string): void {
  try {
    parse(`(${call}\n)`, options);
  } catch (error) {
    throw new SyntaxError((error as Error).message, { cause: error });
  }
}

export function syntaxFailure(error: unknown): ProgramError {
  const { name, message, loc } = error as ParseError;
  const withoutPlace = message.replace(/ \(\d+:\d+\)$/, '').slice(0, 1000);
  return { type: name, line: loc?.line ?? null, message: withoutPlace };
}
