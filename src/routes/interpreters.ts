import type { Interpreters } from '$lib/features/editor/runner.svelte';
import { partByLanguage } from '$lib/languages/languages';
import type { Downloads } from '$lib/languages/sandbox/browser/runtime';

export const interpreters: Interpreters = partByLanguage(
  import.meta.glob<Downloads>('../lib/languages/*/downloads.ts', {
    eager: true,
    import: 'downloads',
  }),
);
