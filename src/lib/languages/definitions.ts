import { parsers } from './highlight';
import type { Language } from './languages';

type SyntaxNode = ReturnType<(typeof parsers)[Language]['parse']>['topNode'];

function nameNode(node: SyntaxNode): SyntaxNode | null {
  switch (node.name) {
    case 'DecoratedStatement':
    case 'ExportDeclaration':
      return nameNode(node.lastChild!);
    case 'FunctionDefinition':
      return node.getChild('VariableName');
    case 'FunctionDeclaration':
      return node.getChild('VariableDefinition');
    case 'MethodDeclaration':
      return node.getChild('PropertyDefinition');
    case 'VariableDeclaration':
      return (
        (node.getChild('ArrowFunction') ?? node.getChild('FunctionExpression')) &&
        node.getChild('VariableDefinition')
      );
    default:
      return null;
  }
}

function functionName(source: string, statement: SyntaxNode): string | null {
  const name = nameNode(statement);
  return name && source.slice(name.from, name.to);
}

/** Nested functions and methods included. */
export function functionsIn(source: string, language: Language): string[] {
  const names = new Set<string | null>();
  parsers[language]
    .parse(source)
    .iterate({ enter: ({ node }) => void names.add(functionName(source, node)) });
  return [...names].filter((name) => name !== null);
}

/** Cuts these functions, and the comments over them, off the end. Every other line stays put. */
export function withoutTrailing(source: string, language: Language, names: string[]): string {
  let end = source.length;
  const { topNode } = parsers[language].parse(source);
  for (let node = topNode.lastChild; node; node = node.prevSibling) {
    if (names.includes(functionName(source, node) ?? '')) end = node.from;
    else if (!node.name.endsWith('Comment')) break;
    else if (end < source.length && source[node.from - 1] === '\n') end = node.from;
  }
  return source.slice(0, end);
}
