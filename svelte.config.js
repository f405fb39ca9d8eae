import { adapter } from './src/tools/adapter.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    runes: true,
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter,
    prerender: { entries: [] },
    typescript: {
      config(config) {
        config.include = config.include.filter((path) => !/\/tests?\//.test(path));
        // These are a beginner's programs, shown as text.
        config.exclude.push('../src/lib/features/playground/examples/*');
      },
    },
  },
};
