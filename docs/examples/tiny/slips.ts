import type { Slips } from '$lib/languages/language-parts';

export const slips: Slips = {
  signs: [/^\w+ = \(/m, /^\w+ = \(.*=>/m, /^\w+\(\d+\)$/m],
  hints: [[/^SyntaxError/, 'Tiny has only numbers, calls, `+`, `-`, `*`, `<` and `? :`.']],
};
