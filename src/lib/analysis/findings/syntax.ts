import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import type { Language } from '../../languages/languages';

export type Node = ReturnType<typeof python.parse>['topNode'];

const parsers = { python, javascript, typescript: javascript.configure({ dialect: 'ts' }) };

const functionKinds = [
  'FunctionDefinition',
  'LambdaExpression',
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunction',
  'MethodDeclaration',
];

export function isFunction(node: Node): boolean {
  return functionKinds.includes(node.name);
}

export function partsOf(node: Node): Node[] {
  const parts = [];
  for (let part = node.firstChild; part; part = part.nextSibling) parts.push(part);
  return parts;
}

export function enclosing(node: Node, test: (outer: Node) => boolean): Node | null {
  let outer = node.parent;
  while (outer && !test(outer)) outer = outer.parent;
  return outer;
}

/** A program's syntax tree. The parser recovers from errors, so broken code has one too. */
export class Syntax {
  readonly source: string;
  readonly root: Node;
  readonly #lineAt: number[] = [];

  constructor(source: string, language: Language | 'typescript') {
    this.source = source.replace(/\r\n?/g, '\n');
    this.root = parsers[language].parse(`${this.source}\n`).topNode;
    let line = 1;
    for (const unit of `${this.source}\n `.split(''))
      this.#lineAt.push(unit === '\n' ? line++ : line);
  }

  text(node: Node | null): string {
    return node ? this.source.slice(node.from, node.to) : '';
  }

  line(node: Node): number {
    return this.#lineAt[node.from];
  }

  lastLine(node: Node): number {
    return this.#lineAt[node.from + this.text(node).trimEnd().length];
  }

  all(kinds: string[], within: Node = this.root): Node[] {
    const found: Node[] = [];
    within.cursor().iterate((part) => {
      if (kinds.includes(part.name)) found.push(part.node);
    });
    return found;
  }

  functions(): Node[] {
    return this.all(functionKinds);
  }

  /** A function's own name, or that of the variable or property that it is assigned to. */
  nameOf(definition: Node): string {
    const parameters = definition.getChild('ParamList');
    const own = parameters?.prevSibling;
    if (own && /^(Variable|Property)(Name|Definition)$/.test(own.name)) return this.text(own);
    const before = definition.prevSibling;
    if (!/^[=:]$/.test(this.text(before))) return '';
    return this.text(before!.prevSibling).split('.').pop()!;
  }

  calleeOf(call: Node): string {
    const callee = call.firstChild!;
    return this.text(callee.name === 'MemberExpression' ? callee.lastChild : callee);
  }

  /** Whether any of a function's own `return` statements has a value. */
  returnsValue(definition: Node): boolean {
    if (!definition.getChild('Block') && !definition.getChild('Body')) return true;
    return this.all(['ReturnStatement'], definition).some(
      (statement) =>
        enclosing(statement, isFunction)?.from === definition.from &&
        !/^return\s*(None|undefined)?\s*;?$/.test(this.text(statement)),
    );
  }
}
