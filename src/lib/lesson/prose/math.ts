import type MarkdownIt from 'markdown-it';
import type StateBlock from 'markdown-it/lib/rules_block/state_block.mjs';
import type StateInline from 'markdown-it/lib/rules_inline/state_inline.mjs';
import { lessonLimits } from '../limits';

// No pattern reads past the next opening of its own kind, so unclosed ones cost linear time.
const forms = [
  { open: '$$', close: '$$', pattern: /\$\$((?:\\[^]|[^\\$`]|\$(?!\$))+)\$\$/y },
  { open: '$', close: '$', pattern: /\$((?:\\[^]|[^\\$`])+)\$/y },
  { open: '\\(', close: '\\)', pattern: /\\\(((?:\\[^()]|[^\\])+)\\\)/y },
  { open: '\\[', close: '\\]', pattern: /\\\[((?:\\[^[\]]|[^\\])+)\\\]/y },
];

export const isDisplay = (open: string): boolean => open === '$$' || open === '\\[';

/** Whether two single dollars are signs of money, or stray, and not the ends of a formula. */
function isMoney(before: string, inside: string, after: string): boolean {
  const isPadded = /^\s/.test(inside);
  if (isPadded !== /\s$/.test(inside) || /^\d/.test(after)) return true;
  const signsFollow = (isPadded ? /\d\s?$/ : /\d$/).test(before) && /\d$/.test(inside.trimEnd());
  const signsLead = isPadded && /^\s+\d/.test(inside) && /^\s\d/.test(after);
  return signsFollow || signsLead || (isPadded && /[A-Z]$/.test(before));
}

function formula(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  const form = forms.find(({ open }) => src.startsWith(open, pos));
  if (!form) return false;
  form.pattern.lastIndex = pos;
  const [source, tex] = form.pattern.exec(src) ?? ['', ''];
  const end = pos + source.length;
  const isFormula =
    tex.trim() !== '' &&
    end <= state.posMax &&
    (form.open !== '$' ||
      !isMoney(src.slice(Math.max(0, pos - 2), pos), tex, src.slice(end, end + 2)));

  if (!isFormula) {
    if (form.open !== '$$') return false;
    // Both dollars are passed over, or the second could open a formula of its own.
    if (!silent) state.push('math_unclosed', '', 0).content = '$$';
    state.pos += 2;
    return true;
  }
  if (!silent) {
    Object.assign(state.push('math', '', 0), { content: tex, markup: form.open, info: source });
  }
  state.pos = end;
  return true;
}

/** The delimiter that is still awaited after a line, given the one that was awaited before it. */
function awaitedAfter(line: string, awaited: string | null): string | null {
  for (const [mark] of line.matchAll(/`+[^`]*`+|\$\$|\\./g)) {
    if (mark === awaited) awaited = null;
    else if (!awaited && isDisplay(mark)) awaited = forms.find(({ open }) => open === mark)!.close;
  }
  return awaited;
}

/**
 * A paragraph with a display formula of several lines. Those lines may start with `-`, `+` or `=`,
 * at which an ordinary paragraph would give way to a list or become a heading.
 */
function paragraphWithFormula(state: StateBlock, start: number, limit: number): boolean {
  const terminators = state.md.block.ruler.getRules('paragraph');
  const { parentType } = state;
  let awaited: string | null = null;
  let formulaLines = 0;
  let hasFormula = false;
  let end = start;

  state.parentType = 'paragraph';
  for (; end < limit && !state.isEmpty(end) && formulaLines < lessonLimits.formulaLines; end++) {
    const line = state.src.slice(state.bMarks[end] + state.tShift[end], state.eMarks[end]);
    const mayEnd = end > start && (!awaited || state.sCount[end] < state.blkIndent);
    if (mayEnd && /^(-+|=+)\s*$/.test(line)) break;
    if (mayEnd && terminators.some((rule) => rule(state, end, limit, true))) break;
    awaited = awaitedAfter(line, awaited);
    formulaLines = awaited ? formulaLines + 1 : 0;
    hasFormula ||= awaited !== null;
  }
  state.parentType = parentType;
  if (awaited || !hasFormula) return false;

  const content = state.getLines(start, end, state.blkIndent, false).trim();
  state.line = end;
  state.push('paragraph_open', 'p', 1).map = [start, end];
  Object.assign(state.push('inline', '', 0), { content, map: [start, end], children: [] });
  state.push('paragraph_close', 'p', -1);
  return true;
}

/** Adds `math` tokens: `content` is the TeX, `markup` its opening and `info` the whole source. */
export function math(md: MarkdownIt): void {
  md.inline.ruler.before('escape', 'math', formula);
  md.block.ruler.before('lheading', 'math_paragraph', paragraphWithFormula);
}
