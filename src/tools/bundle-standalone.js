// Builds the classic script that embeds and exported files run on, with its styles and fonts.
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';

const { resolve } = createRequire(import.meta.url);

/** Text faces come from the system, and each of KaTeX's is a file that a page names if it needs it. */
const withoutFonts = {
  postcssPlugin: 'without-fonts',
  Once: (/** @type {import('postcss').Root} */ root) =>
    void root.walkAtRules('font-face', (rule) => void rule.remove()),
};

/**
 * @param {string} entry
 * @param {string} name
 * @returns {Promise<[string, string][]>}
 */
async function classicScript(entry, name) {
  const built = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [svelte({ configFile: false, compilerOptions: { runes: true } })],
    css: { postcss: { plugins: [withoutFonts] } },
    build: {
      write: false,
      license: { fileName: 'licences.txt' },
      lib: {
        entry,
        name: 'unwind',
        formats: ['iife'],
        fileName: () => name,
        cssFileName: 'unwind',
      },
      rolldownOptions: { external: ['katex'], output: { globals: { katex: 'globalThis.katex' } } },
    },
  });
  const [{ output }] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built);
  return output.map((file) => [
    file.fileName,
    file.type === 'chunk' ? file.code : `${file.source}`,
  ]);
}

/** Each is written into its style sheet, since a sandboxed frame may fetch a font only with CORS. */
function katexFaces() {
  const css = readFileSync(resolve('katex/dist/katex.css'), 'utf8');
  return [...css.matchAll(/@font-face \{[^}]*fonts\/([\w-]+)\.woff2[^}]*\}/g)].map(
    ([rule, face]) => {
      const font = readFileSync(resolve(`katex/dist/fonts/${face}.woff2`), 'base64');
      return [`${face}.css`, rule.replace(/src:[^;]*/, `src: url(data:font/woff2;base64,${font})`)];
    },
  );
}

export async function bundleStandalone() {
  const parts = Object.fromEntries([
    ...(await classicScript('src/lib/features/embed/element.ts', 'unwind-lesson.js')),
    ...(await classicScript('src/lib/features/standalone/main.ts', 'unwind.js')),
    ...katexFaces(),
    ['katex.js', readFileSync(resolve('katex/dist/katex.min.js'), 'utf8')],
  ]);
  const notice = (/** @type {string} */ name, /** @type {string} */ file) =>
    `\n## ${name}\n\n${readFileSync(file, 'utf8')}`;
  parts['licences.txt'] +=
    notice('KaTeX', 'node_modules/katex/LICENSE') + notice('Unwind', 'LICENSE');
  writeFileSync('dist/standalone.json', JSON.stringify(parts));
}
