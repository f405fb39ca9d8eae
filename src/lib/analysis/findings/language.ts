import type { Language } from '../../languages/languages';

const signs: Record<Language, RegExp[]> = {
  python: [
    /^[ \t]*(async )?def \S+ ?\(/m,
    /^[ \t]*(if|elif|else|for|while|class|try|except)\b[^{;\n]*:[ \t]*(#.*)?\r?$/m,
    /^[ \t]*print\b/m,
    /^(from [\w.]+ import |import [\w.]+( as \w+)?[ \t]*\r?$)/m,
    /\b(None|True|False|__name__|lambda \w+[:,])/,
    /^[ \t]*# /m,
  ],
  javascript: [
    /\bfunction\b[ *]*[\w$]* ?\(/,
    /\b(const|let|var) [\w$[\]{}, ]+(=|:|;| of )/,
    /\b(console|document|module|process)\.\w/,
    /\) ?(=> ?)?\{[ \t]*\r?$/m,
    /[=!]==[^=]|[\w)] => /,
    /^[ \t]*(\/\/|\/\*|export )/m,
  ],
};

/** Null unless the signs of one language clearly outnumber those of the other. */
export function guessLanguage(source: string): Language | null {
  // Short lines keep the patterns quick on any text.
  const sample = source.slice(0, 20_000).replace(/^(.{200}).+/gm, '$1');
  const score = (language: Language): number =>
    signs[language].filter((sign) => sign.test(sample)).length;
  const [python, javascript] = [score('python'), score('javascript')];
  if (python > 2 * javascript) return 'python';
  return javascript > 2 * python ? 'javascript' : null;
}
