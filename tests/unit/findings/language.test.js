import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { guessLanguage } from '$lib/analysis/findings/language';

const folder = new URL('../../fixtures/programs/', import.meta.url);

test('the language of every sample is told from its text', () => {
  for (const name of readdirSync(folder).filter((name) => !name.endsWith('.json'))) {
    const guess = guessLanguage(readFileSync(new URL(name, folder), 'utf8'));
    expect(guess, name).toBe(name.endsWith('.py') ? 'python' : 'javascript');
  }
});

test.each(['', 'x = f(3)', 'Move disk 1 from A to C', 'print(1)\nconsole.log(1)'])(
  'no guess for %j',
  (source) => expect(guessLanguage(source)).toBeNull(),
);
