import type { Naming } from '$lib/languages/language-parts';

export const naming: Naming = { displayName: 'Tiny', endings: ['.tiny'], fence: /^tiny\b/i };
