import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Each folder of src/lib, and the others that it may import. */
const layers = {
  trace: [],
  hanoi: ['trace'],
  record: ['trace'],
  diagnosis: ['trace', 'hanoi', 'record'],
  player: ['trace', 'hanoi'],
  panels: ['trace', 'hanoi', 'player'],
  views: ['trace', 'hanoi', 'player', 'panels'],
  quiz: ['trace', 'hanoi', 'player', 'panels', 'views'],
  game: ['trace', 'hanoi', 'player', 'panels'],
  exercise: ['trace', 'hanoi', 'record', 'diagnosis'],
  lesson: ['trace', 'hanoi', 'record', 'player', 'views', 'quiz', 'exercise', 'storage'],
  explorer: ['trace', 'hanoi', 'player', 'panels', 'views', 'lesson'],
  storage: [],
};
// Each of these may import every folder above it.
for (const layer of [
  'workbench',
  'reading',
  'present',
  'embed',
  'share',
  'author',
  'site',
  'standalone',
]) {
  layers[layer] = Object.keys(layers);
}

const importDirection = Object.entries(layers).map(([layer, allowed]) => ({
  files: [`src/lib/${layer}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          { group: ['$app/*'], message: 'Only routes may depend on SvelteKit.' },
          ...Object.keys(layers)
            .filter((other) => other !== layer && !allowed.includes(other))
            .map((other) => ({
              regex: `^(\\$lib|\\.\\.)(/\\.\\.)*/${other}/`,
              message: `${layer} may import only: ${allowed.join(', ') || 'itself'}.`,
            })),
        ],
      },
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
