// Bundles what runs outside the app: the command, and the scripts that record programs.
import { chmodSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'vite';

/** @type {import('vite').InlineConfig} */
const shared = {
  configFile: false,
  publicDir: false,
  logLevel: 'error',
  resolve: { alias: { $lib: resolve('src/lib') } },
};

/**
 * A classic script, because a sandboxed frame cannot start a module worker.
 * @param {string} name
 * @param {string} entry
 */
function classicScript(name, entry) {
  return build({
    ...shared,
    define: { 'import.meta.url': '"unwind:/"' },
    build: {
      outDir: 'dist/runners',
      emptyOutDir: false,
      lib: { entry, name: 'runner', formats: ['iife'], fileName: () => `${name}.js` },
    },
  });
}

await classicScript('python', 'src/lib/record/python/runner.ts');

await build({
  ...shared,
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { unwind: 'src/cli/unwind.ts', child: 'src/lib/record/node/child.ts' },
    },
  },
});
chmodSync('dist/cli/unwind.js', 0o755);
