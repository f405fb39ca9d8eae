import { parser } from '@lezer/python';

type SyntaxNode = ReturnType<typeof parser.parse>['topNode'];

function functionName(source: string, statement: SyntaxNode): string | null {
  const node = statement.name === 'DecoratedStatement' ? statement.lastChild : statement;
  const name = node?.name === 'FunctionDefinition' ? node.getChild('VariableName') : null;
  return name && source.slice(name.from, name.to);
}

/** Nested functions and methods included. */
export function functionsIn(source: string): string[] {
  const names = new Set<string | null>();
  parser.parse(source).iterate({ enter: ({ node }) => void names.add(functionName(source, node)) });
  return [...names].filter((name) => name !== null);
}

/** Cuts these functions, and the comments over them, off the end. Every other line stays put. */
export function withoutTrailing(source: string, names: string[]): string {
  let end = source.length;
  for (let node = parser.parse(source).topNode.lastChild; node; node = node.prevSibling) {
    if (names.includes(functionName(source, node) ?? '')) end = node.from;
    else if (node.name !== 'Comment') break;
    else if (end < source.length && source[node.from - 1] === '\n') end = node.from;
  }
  return source.slice(0, end);
}
