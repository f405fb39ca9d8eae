import type { InstalledFiles } from '$lib/languages/sandbox/node/runtime';

/** The whole interpreter is in the runner script. */
export const installed: InstalledFiles = {};
