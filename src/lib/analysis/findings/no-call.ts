import { greatest } from 'd3-array';
import { code, type Finding } from '../../trace/finding';
import type { Language } from '../../languages/languages';
import { sampleArguments } from './sample-arguments';
import { enclosing, isFunction, partsOf, type Node, type Syntax } from './syntax';

const isClass = ({ name }: Node): boolean => /^Class(Definition|Declaration)$/.test(name);

function requiredParameters(syntax: Syntax, definition: Node): string[] {
  const list = definition.getChild('ParamList');
  return (list ? partsOf(list) : [])
    .filter((part) => /^Variable(Name|Definition)$/.test(part.name))
    .filter((part) => !/^(=|\*\*?|\.\.\.)$/.test(syntax.text(part.prevSibling)))
    .filter((part) => {
      const next = part.nextSibling;
      return syntax.text(next?.name === 'TypeDef' ? next.nextSibling : next) !== '=';
    })
    .map((part) => syntax.text(part))
    .filter((name) => name !== 'self' && name !== 'cls');
}

/** How the top level would call a function, with sample arguments. */
function callOf(syntax: Syntax, definition: Node, language: Language, body: string): string {
  const argumentsFor = (node: Node | undefined): string =>
    node ? sampleArguments(requiredParameters(syntax, node), body, language).join(', ') : '';
  let callee = syntax.nameOf(definition);
  const owner = enclosing(definition, isClass);
  if (owner) {
    const name = syntax.text(
      owner.getChild('VariableName') ?? owner.getChild('VariableDefinition'),
    );
    const maker = syntax
      .functions()
      .find((node) => isConstructor(syntax, node) && enclosing(node, isClass)?.from === owner.from);
    const instance = `${language === 'python' ? '' : 'new '}${name}(${argumentsFor(maker)})`;
    callee = `${definition.getChild('static') ? name : instance}.${callee}`;
  } else if (definition.parent?.name === 'AssignmentExpression') {
    callee = syntax.text(definition.parent.firstChild);
  } else if (definition.parent?.name === 'Property' || definition.name === 'MethodDeclaration') {
    callee = `${syntax.text(definition.parent!.parent!.prevSibling?.prevSibling ?? null)}.${callee}`;
  }
  return `${callee}(${argumentsFor(definition)})`;
}

function isConstructor(syntax: Syntax, definition: Node): boolean {
  return /^(__init__|constructor)$/.test(syntax.nameOf(definition));
}

/** For a program that defines functions and runs none: a call of the one that starts the work. */
export function offerCall(syntax: Syntax, language: Language): Finding | null {
  const candidates = syntax
    .functions()
    .filter(
      (node) => !enclosing(node, isFunction) && !/^$|^__|^constructor$/.test(syntax.nameOf(node)),
    )
    .map((node) => ({
      node,
      name: syntax.nameOf(node),
      callees: syntax.all(['CallExpression'], node).map((call) => syntax.calleeOf(call)),
    }));
  const recursive = candidates.filter(({ name, callees }) => callees.includes(name));
  const startedBy = (callees: string[]): typeof recursive =>
    recursive.filter(({ name }) => callees.includes(name));
  // A function that starts a recursion knows its arguments better than a guess does.
  const chosen = greatest(candidates, ({ name, callees }) =>
    name === 'main'
      ? 4
      : startedBy(callees).length === 0
        ? Math.min(callees.length / 10, 1)
        : callees.includes(name)
          ? 2
          : 3,
  );
  if (!chosen) return null;

  const { node, name, callees } = chosen;
  const body = [...new Set([chosen, ...startedBy(callees)])]
    .map((each) => syntax.text(each.node))
    .join('\n');
  const call = callOf(syntax, node, language, body);
  const isGenerator = syntax
    .all(['yield'], node)
    .some((word) => enclosing(word, isFunction)?.from === node.from);
  const [print, listed, end] =
    language === 'python' ? ['print', `list(${call})`, ''] : ['console.log', `[...${call}]`, ';'];
  const shown = isGenerator ? listed : syntax.returnsValue(node) ? call : null;
  const addition = (shown ? `${print}(${shown})` : call) + end;
  return {
    title: 'Nothing is called',
    detail: `The program defines ${code(name)} but never calls it, so there is nothing to step through. Add a call at the end, such as ${code(addition, 200)}.`,
    line: syntax.line(node),
    addition,
  };
}
