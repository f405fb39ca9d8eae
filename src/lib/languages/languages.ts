export type Language = 'python' | 'javascript';

export const languageNames: Record<Language, string> = {
  python: 'Python',
  javascript: 'JavaScript',
};

export function languageOfFile(name: string): Language | null {
  if (/\.py[w3]?$/i.test(name)) return 'python';
  return /\.[cm]?[jt]s$/i.test(name) ? 'javascript' : null;
}
