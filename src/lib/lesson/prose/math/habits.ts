import type { MathMeta } from './syntax';

const TEXT = /\\(?:text[a-z]{0,6}|mbox)\{[^{}$]*\}/.source;

/** Takes away the backslashes that were added to get a formula through Markdown. */
function unescaped(tex: string, isDoubled: boolean): string {
  const single = isDoubled
    ? tex.replace(/\\{4}|\\\\(?=\S)/g, (run) => run.slice(run.length / 2))
    : tex;
  // `p\_k` is a subscript, and `max\_depth` is a name.
  const escapes = new RegExp(`${TEXT}|\\\\\\\\|\\\\(\\*|_(?![a-z]{2}))`, 'gi');
  return single.replace(escapes, (found, sign?: string) => sign ?? found);
}

/** Rewrites what LaTeX and MathJax accept, and KaTeX does not, in KaTeX's own terms. */
export function forKatex(tex: string, { mode, isDoubled }: MathMeta): string {
  const common = unescaped(tex, isDoubled || tex.includes('\\\\\\\\'))
    .replace(/\\mbox\b/g, '\\text')
    .replace(new RegExp(TEXT, 'g'), (text) => text.replace(/(?<!\\)_/g, '\\_'))
    .replace(/\\require\{\w*\}/g, '')
    .replace(
      /\\DeclareMathOperator(\*?)\s*\{?(\\[a-z]+)\}?\s*\{((?:[^{}]|\{[^{}]*\})*)\}/gi,
      '\\newcommand{$2}{\\operatorname$1{$3}}',
    )
    .replace(
      /\\(?:re)?newcommand\*?\s*(\{\\[a-z]+\}|\\[a-z]+)/gi,
      '\\providecommand$1{}\\renewcommand$1',
    )
    .replace(/\\begin\{eqnarray[^]*/, (rows) =>
      rows.replace(/&([^&]{0,20})&/g, (found, sign) =>
        sign.includes('\\\\') ? found : `&${sign} `,
      ),
    )
    .replace(/(\\(?:begin|end)\{)(?:eqnarray|flalign)/g, '$1align')
    .replace(/(\\(?:begin|end)\{)multline/g, '$1gather')
    .replace(/(\\(?:begin|end)\{)displaymath\*?/g, '$1equation*');
  if (mode === 'display') return common;
  return common
    .replace(/(\\(?:begin|end)\{)(?:align|split)\*?\}/g, '$1aligned}')
    .replace(/(\\(?:begin|end)\{)(?:gather|equation)\*?\}/g, '$1gathered}')
    .replace(/\\label\{[^{}]*\}/g, '');
}
