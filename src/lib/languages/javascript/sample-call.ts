import type { ArgumentsFor } from '../language-parts';
import { enclosing, type Syntax, type SyntaxNode } from '../syntax';
import { isGenerator, requiredParameters, returnsValue } from '../usual-nodes';

const isClass = ({ name }: SyntaxNode): boolean => name === 'ClassDeclaration';

/** How the top level refers to a function. */
function referenceTo(syntax: Syntax, definition: SyntaxNode, argumentsFor: ArgumentsFor): string {
  const name = syntax.nameOf(definition);
  const owner = enclosing(definition, isClass);
  if (owner) {
    const className = syntax.text(
      owner.getChild('VariableName') ?? owner.getChild('VariableDefinition'),
    );
    if (definition.getChild('static')) return `${className}.${name}`;
    const maker = syntax
      .functions()
      .find(
        (node) =>
          syntax.nameOf(node) === 'constructor' && enclosing(node, isClass)?.from === owner.from,
      );
    return `new ${className}(${argumentsFor(requiredParameters(syntax, maker))}).${name}`;
  }
  const parent = definition.parent!;
  if (parent.name === 'AssignmentExpression') return syntax.text(parent.firstChild);
  if (parent.name !== 'Property' && definition.name !== 'MethodDeclaration') return name;
  return `${syntax.text(parent.parent!.prevSibling?.prevSibling ?? null)}.${name}`;
}

export function callStatement(
  syntax: Syntax,
  definition: SyntaxNode,
  argumentsFor: ArgumentsFor,
): string {
  const callee = referenceTo(syntax, definition, argumentsFor);
  const call = `${callee}(${argumentsFor(requiredParameters(syntax, definition))})`;
  if (isGenerator(syntax, definition)) return `console.log([...${call}]);`;
  return returnsValue(syntax, definition, 'undefined') ? `console.log(${call});` : `${call};`;
}
