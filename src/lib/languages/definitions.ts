import { grammars } from './grammars';
import type { Language } from './languages';
import type { SyntaxNode } from './syntax';

function functionName(source: string, language: Language, statement: SyntaxNode): string | null {
  const name = grammars[language].definedName(statement);
  return name && source.slice(name.from, name.to);
}

/** Nested functions and methods included. */
export function functionsIn(source: string, language: Language): string[] {
  const names = new Set<string | null>();
  grammars[language].parser
    .parse(source)
    .iterate({ enter: ({ node }) => void names.add(functionName(source, language, node)) });
  return [...names].filter((name) => name !== null);
}

/** Cuts these functions, and the comments over them, off the end. Every other line stays put. */
export function withoutTrailing(source: string, language: Language, names: string[]): string {
  let end = source.length;
  const { topNode } = grammars[language].parser.parse(source);
  for (let node = topNode.lastChild; node; node = node.prevSibling) {
    if (names.includes(functionName(source, language, node) ?? '')) end = node.from;
    else if (!node.name.endsWith('Comment')) break;
    else if (end < source.length && source[node.from - 1] === '\n') end = node.from;
  }
  return source.slice(0, end);
}
