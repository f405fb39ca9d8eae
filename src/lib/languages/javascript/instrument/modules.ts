import type * as A from 'acorn';
import type { Editor } from './editor';
import { lineOf } from './syntax';

// A module is run as the body of a function, so its imports become calls and its exports go.

function importing(
  editor: Editor,
  source: A.Literal,
  specifiers: A.ImportDeclaration['specifiers'],
): string {
  const module = editor.call('import', JSON.stringify(source.value));
  const declarations = specifiers.map((specifier) => {
    const { name } = specifier.local;
    if (specifier.type === 'ImportNamespaceSpecifier') return `const ${name}=${module};`;
    if (specifier.type === 'ImportDefaultSpecifier') return `const ${name}=${module}.default;`;
    const { start, end } = specifier.imported;
    return `const {${editor.source.slice(start, end)}:${name}}=${module};`;
  });
  return `${editor.call('line', lineOf(source))};${module};${declarations.join('')}`;
}

/** Returns whether a statement is left in the declaration's place. */
export function editModuleSyntax(
  editor: Editor,
  node: A.ModuleDeclaration,
  program: A.Program,
): boolean {
  const declaration = 'declaration' in node && node.declaration;
  if (!declaration) {
    const { source } = node as A.ImportDeclaration | A.ExportNamedDeclaration;
    const specifiers = node.type === 'ImportDeclaration' ? node.specifiers : [];
    if (source) editor.addPrelude(program, importing(editor, source, specifiers));
    editor.replace(node.start, node.end, '');
    return false;
  }
  const keywords = /^export(?:(?:\s|\/\*[^]*?\*\/|\/\/.*)+default\b)?/;
  const [{ length }] = keywords.exec(editor.source.slice(node.start, declaration.start))!;
  const isValue =
    !declaration.type.endsWith('Declaration') || ('id' in declaration && !declaration.id);
  editor.replace(node.start, node.start + length, isValue ? '0,' : '');
  return true;
}
