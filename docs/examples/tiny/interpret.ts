import type { Program } from '$lib/languages/sandbox/protocol';
import { partsOf, Syntax, type SyntaxNode } from '$lib/languages/syntax';
import { requiredParameters } from '$lib/languages/usual-nodes';
import { Op } from '$lib/trace/tape';
import { grammar } from './grammar';
import type { TapeWriter } from './tape-writer';

type Variables = Map<string, number>;

const operators: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '<': (a, b) => Number(a < b),
};

const operandsOf = (node: SyntaxNode): SyntaxNode[] =>
  partsOf(node).filter(({ name }) => !/^[(),;]$|Comment$/.test(name));

/** Each statement defines a function, or is an expression whose value is printed. */
export function interpret({ source, call, bindings = {} }: Program, tape: TapeWriter): void {
  const file = new Syntax(source, grammar);
  const functions = new Map(file.functions().map((node) => [file.nameOf(node), node]));

  function enter(name: string, definition: SyntaxNode, args: number[]): number {
    const parameters = requiredParameters(file, definition);
    const line = file.line(definition);
    if (args.length !== parameters.length) {
      tape.fail('TypeError', `${name} takes (${parameters.join(', ')})`, line);
    }
    const routine = tape.value(['routine', name, line, parameters, false]);
    tape.event(Op.call, routine, ...args.map((each) => tape.value(each)));
    tape.event(Op.line, line);
    const variables = new Map(parameters.map((each, at) => [each, args[at]]));
    const result = evaluate(file, definition.lastChild!, variables);
    tape.event(Op.return, tape.value(result));
    return result;
  }

  function evaluate(syntax: Syntax, node: SyntaxNode, variables: Variables): number {
    const valueOf = (part: SyntaxNode): number => evaluate(syntax, part, variables);
    const fail = (type: string, message: string): never =>
      tape.fail(type, message, syntax.line(node));
    const unknown = (name: string): never => fail('NameError', `${name} is not defined`);
    const [first, second, third, , fifth] = operandsOf(node);
    const operator = node.name === 'BinaryExpression' && operators[syntax.text(second)];
    if (operator) return operator(valueOf(first), valueOf(third));
    switch (node.name) {
      case 'Number':
        return Number(syntax.text(node));
      case 'VariableName':
        return variables.get(syntax.text(node)) ?? unknown(syntax.text(node));
      case 'ExpressionStatement':
      case 'ParenthesizedExpression':
        return valueOf(first);
      case 'ConditionalExpression':
        return valueOf(valueOf(first) ? third : fifth);
      case 'CallExpression': {
        const name = syntax.text(first);
        return enter(name, functions.get(name) ?? unknown(name), operandsOf(second).map(valueOf));
      }
      default:
        return fail('SyntaxError', `cannot read ${syntax.text(node)}`);
    }
  }

  const main = call ? new Syntax(call, grammar) : file;
  for (const syntax of [file, main]) {
    const [flaw] = syntax.all(['⚠']);
    if (flaw) tape.fail('SyntaxError', 'invalid syntax', syntax.line(flaw));
  }
  for (const statement of operandsOf(main.root)) {
    if (grammar.definedName(statement)) continue;
    if (!call) tape.event(Op.line, main.line(statement));
    const result = evaluate(main, statement, new Map(Object.entries(bindings)));
    if (!call) tape.event(Op.print, tape.value(`${result}\n`));
  }
}
