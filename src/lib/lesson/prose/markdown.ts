import MarkdownIt from 'markdown-it';
import type StateCore from 'markdown-it/lib/rules_core/state_core.mjs';
import type Token from 'markdown-it/lib/token.mjs';
import { math } from './math';

export type { Token };

/** Lets a link into the run have spaces between its parentheses: `#call:f(2, A, C, B)`. */
function spacedAddresses(md: MarkdownIt): void {
  const { parseLinkDestination } = md.helpers;
  const opening = /(\?[^\s#()]*)?#(call|return):/y;
  md.helpers.parseLinkDestination = (text, start, max) => {
    opening.lastIndex = start;
    if (!opening.test(text)) return parseLinkDestination(text, start, max);
    let depth = 0;
    let pos = start;
    // As in markdown-it, a bound on nesting keeps a run of unclosed links from taking square time.
    for (; pos < max && depth <= 32; pos++) {
      if (depth === 0 && /[\s)]/.test(text[pos])) break;
      depth += Number(text[pos] === '(') - Number(text[pos] === ')');
    }
    return { ok: depth === 0, pos, str: md.utils.unescapeAll(text.slice(start, pos)) };
  };
}

/** markdown-it knows the lines of blocks only. This gives inline tokens a `map` too. */
function inlineLines(md: MarkdownIt): void {
  const offsets = new WeakMap<Token, number>();
  md.inline.State = class extends md.inline.State {
    push(type: string, tag: string, nesting: Token['nesting']): Token {
      const token = super.push(type, tag, nesting);
      offsets.set(token, this.pos);
      return token;
    }
  };
  md.core.ruler.push('inline_lines', ({ tokens }: StateCore) => {
    let line = 0;
    for (const { map, children, content } of tokens) {
      line = map?.[0] ?? line;
      let offset = 0;
      for (const child of children ?? []) {
        for (const end = offsets.get(child) ?? 0; offset < end; offset++) {
          if (content[offset] === '\n') line++;
        }
        child.map = [line, line + 1];
      }
    }
  });
}

export const markdown = new MarkdownIt({ html: true })
  .use(math)
  .use(spacedAddresses)
  .use(inlineLines);

/** Pasted text has no-break spaces, which would undo an indent or the mark of a heading or item. */
export function parseMarkdown(text: string): Token[] {
  const lineStart = /^(?:[ \t\u00a0>]|(?:#{1,6}|[-+*]|\d{1,9}[.)])[ \u00a0])+/gm;
  return markdown.parse(
    text.replace(lineStart, (start) => start.replaceAll('\u00a0', ' ')),
    {},
  );
}

/** Markdown from inside a block, with the line numbers that it has in the file. */
export function parsePassage(text: string, firstLine: number, isInline: boolean): Token[] {
  const tokens = isInline ? markdown.parseInline(text, {}) : parseMarkdown(text);
  for (const token of tokens.flatMap((each) => [each, ...(each.children ?? [])])) {
    token.map &&= [token.map[0] + firstLine - 1, token.map[1] + firstLine - 1];
  }
  return tokens;
}

export const { escapeHtml } = markdown.utils;

/** Undoes percent-encoding, and leaves alone a % that is not part of one. */
export const decodeAddress = (address: string): string =>
  markdown.utils.lib.mdurl.decode(address, '');

export const lineOf = (token: Token): number => (token.map?.[0] ?? 0) + 1;

export function textOf({ type, content, children }: Token): string {
  if (children) return children.map(textOf).join('');
  if (type === 'html_inline') return '';
  return type.endsWith('break') ? ' ' : content;
}
