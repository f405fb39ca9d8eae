import type { Call } from '../../trace/trace';
import { valueNamed } from '../../trace/value';
import type { Syntax, SyntaxNode } from '../../languages/syntax';

/** A test that compares a parameter, or its length, with a fixed number. */
export interface Bound {
  text: string;
  line: number;
  /** As the program writes it: `n`, `len(items)`. */
  subject: string;
  isExact: boolean;
  limit: number;
  /** The subject in each call, outermost first. */
  values: number[];
}

/** Whether anything in a function could choose not to make a call. */
export function canBranch(syntax: Syntax, definition: SyntaxNode): boolean {
  return (
    syntax.all(syntax.grammar.kinds.branch, definition).length > 0 ||
    /\.(map|forEach|reduce|flatMap|some|every|filter)\(|\bmap\(|\?\./.test(syntax.text(definition))
  );
}

/** The value of a number, a parameter or a parameter's length in one call; otherwise NaN. */
function evaluate(term: string, call: Call): number {
  if (/^-?[\d.]+$/.test(term)) return Number(term);
  const [, byFunction, byProperty] = /^len\((\w+)\)$|^(\w+)\.length$/.exec(term) ?? [];
  const measured = byFunction ?? byProperty;
  const value = valueNamed(call.args, measured ?? term);
  if (!value) return NaN;
  if (value.kind === 'compound') return measured ? value.length : NaN;
  if (measured) return value.type === 'string' ? value.text.length : NaN;
  return value.type === 'number' ? Number(value.text) : NaN;
}

/** The comparisons in a function in which one side changes from call to call and one does not. */
export function boundsOf(syntax: Syntax, definition: SyntaxNode, calls: Call[]): Bound[] {
  return syntax.all(syntax.grammar.kinds.comparison, definition).flatMap((node) => {
    const text = syntax.text(node);
    const comparison = text.replace(/^(?:not |!)(\S+)$/, '$1 == 0');
    const [, left, operator, right] =
      /^([\w.()-]+) ?([=!]==?|[<>]=?) ?([\w.()-]+)$/.exec(comparison) ?? [];
    if (!operator) return [];
    const sides = [left, right].map((term) => calls.map((call) => evaluate(term, call)));
    const fixed = sides.findIndex((side) => side.every((value) => value === side[0]));
    const values = sides[1 - fixed];
    if (fixed < 0 || values.some(Number.isNaN) || values[0] === values.at(-1)) return [];
    const subject = fixed === 0 ? right : left;
    const isExact = /^[=!]/.test(operator);
    return [{ text, line: syntax.line(node), subject, isExact, limit: sides[fixed][0], values }];
  });
}
