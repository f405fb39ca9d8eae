import runner from '#dist/runners/tiny.js?download';
import type { Downloads } from '$lib/languages/sandbox/browser/runtime';

export const downloads: Downloads = { 'runner.js': runner };
