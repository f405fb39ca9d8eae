import { distance } from 'fastest-levenshtein';

const letters = (word: string): string => [...word].sort().join('');

/** The known word that this one was probably meant to be. */
export function nearMiss(typed: string, known: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  return known.find((other) => {
    const allowed = other.length >= 7 || letters(word) === letters(other) ? 2 : 1;
    return Math.abs(word.length - other.length) <= 2 && distance(word, other) <= allowed;
  });
}
