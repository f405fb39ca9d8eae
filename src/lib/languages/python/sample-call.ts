import type { ArgumentsFor } from '../language-parts';
import { enclosing, type Syntax, type SyntaxNode } from '../syntax';
import { isGenerator, requiredParameters, returnsValue } from '../usual-nodes';

const isClass = ({ name }: SyntaxNode): boolean => name === 'ClassDefinition';

/** What stands before a function's name when the top level calls it. */
function receiverOf(syntax: Syntax, definition: SyntaxNode, argumentsFor: ArgumentsFor): string {
  const owner = enclosing(definition, isClass);
  if (!owner) return '';
  const maker = syntax
    .functions()
    .find(
      (node) => syntax.nameOf(node) === '__init__' && enclosing(node, isClass)?.from === owner.from,
    );
  return `${syntax.text(owner.getChild('VariableName'))}(${argumentsFor(requiredParameters(syntax, maker))}).`;
}

export function callStatement(
  syntax: Syntax,
  definition: SyntaxNode,
  argumentsFor: ArgumentsFor,
): string {
  const callee = receiverOf(syntax, definition, argumentsFor) + syntax.nameOf(definition);
  const call = `${callee}(${argumentsFor(requiredParameters(syntax, definition))})`;
  if (isGenerator(syntax, definition)) return `print(list(${call}))`;
  return returnsValue(syntax, definition, 'None') ? `print(${call})` : call;
}
