import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** The folders of src/lib, lowest first. Each may import only those before it. */
const layers = [
  ...['ui', 'storage', 'trace', 'languages', 'analysis', 'stage', 'subjects', 'lesson'],
  ...[
    'editor',
    'quiz',
    'game',
    'explorer',
    'playground',
    'reading',
    'present',
    'embed',
    'share',
    'author',
    'site',
    'standalone',
  ].map((feature) => `features/${feature}`),
];

/** A scene holds Hanoi's puzzle, so these reach up for it. */
const knowingHanoi = ['analysis', 'stage'];
const withoutComponents = ['trace', 'languages', 'analysis', 'lesson'];

/** Static imports, re-exports, dynamic imports and imported types. A selector cannot hold a slash. */
const refuse = (pattern, message) => ({
  selector: `:matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType) > Literal[value=/${pattern.replaceAll('/', '\\x2f')}/]`,
  message,
});

const importDirection = layers.map((layer, index) => ({
  files: [`src/lib/${layer}/**`],
  rules: {
    'no-restricted-syntax': [
      'error',
      refuse('^\\$app/', 'Only routes may depend on SvelteKit.'),
      ...layers
        .slice(index + 1)
        .filter((higher) => !(higher === 'subjects' && knowingHanoi.includes(layer)))
        .map((higher) =>
          refuse(
            `^(\\$lib|\\.\\.)(/\\.\\.)*/${higher.replace('features/', '(features/)?')}/`,
            `${layer} may not import ${higher}, which is above it.`,
          ),
        ),
      ...(withoutComponents.includes(layer)
        ? [refuse('^\\..*/[A-Z]\\w*\\.svelte$', `${layer} may import no component.`)]
        : []),
    ],
  },
}));

export default defineConfig(
  { ignores: ['.svelte-kit', 'build', 'dist', 'test-results', 'tests/fixtures'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // svelte-check knows the DOM's type names, and this rule does not.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['src/**/*.ts', 'src/**/*.svelte'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // Components outside routes cannot import $app, so their links are plain relative addresses.
    files: ['src/lib/**/*.svelte'],
    rules: { 'svelte/no-navigation-without-resolve': 'off' },
  },
  {
    // A lesson's front matter calls these programs, and an exercise is unfinished on purpose.
    files: ['content/**'],
    rules: { '@typescript-eslint/no-unused-vars': 'off' },
  },
  importDirection,
);
