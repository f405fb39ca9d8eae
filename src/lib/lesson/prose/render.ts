import type { Attributes, Tag } from 'sanitize-html';
import type { Block, WidgetName } from '../lesson';
import { Mistake, type Report } from '../problem';
import { isStageLink } from '../stage/stage-links';
import { codeHtml } from './code';
import { formulaHtml } from './formula';
import { nameHeadings, withoutTitle } from './headings';
import { siteAddress } from './links';
import { decodeAddress, lineOf, markdown, type Token } from './markdown';
import { pictureRewriter } from './pictures';
import { LINE_ATTRIBUTE, Sanitizer, surveyed } from './sanitizer';

/** What the prose of one lesson can refer to. */
export interface Surroundings {
  title: string;
  slugs: ReadonlySet<string>;
  report: Report;
  /** Reads a file by the name that the lesson gives it. */
  read(name: string, mostBytes: number): Uint8Array;
  /** Throws a Mistake that begins with `subject` if the lesson has no program. */
  requireProgram(subject: string): void;
  stageLink(href: string): Attributes;
}

const widgets = new Map<string, WidgetName>([
  ['unwind-outline', 'outline'],
  ['unwind-output', 'output'],
]);

export function renderProse(tokens: Token[], surroundings: Surroundings): Block[] {
  const { title, slugs, report } = surroundings;
  const anchors: { id: string; line: number }[] = [];
  const picture = pictureRewriter(surroundings.read, report);
  const sanitizer = new Sanitizer({ link, picture });

  function link({ href, title, name, id = name }: Attributes, line: number): Tag {
    const attribs: Attributes = {};
    const address = decodeAddress(href ?? '');
    try {
      if (isStageLink(address)) {
        surroundings.requireProgram(`The link ${address}`);
        Object.assign(attribs, surroundings.stageLink(address));
      } else if (href) {
        if (address.startsWith('#')) anchors.push({ id: address.slice(1), line });
        attribs.href = siteAddress(href, line, slugs, report);
      }
    } catch (error) {
      report.caught(error, line);
    }
    return { tagName: 'a', attribs: { ...attribs, ...(title && { title }), ...(id && { id }) } };
  }

  function widgetOf(token: Token): WidgetName | null {
    const info = token.info.trim();
    if (token.type !== 'fence' || !info.startsWith('unwind-')) return null;
    try {
      const widget = widgets.get(info);
      const known = [...widgets.keys()].join(' or ');
      if (!widget) throw new Mistake(`There is no block called ${info}. Use ${known}.`);
      if (token.level > 0) throw new Mistake(`${info} cannot be inside a list or a quotation.`);
      if (token.content.trim()) {
        throw new Mistake(
          `${info} is filled in from the run. Close it with \`\`\` on the next line.`,
        );
      }
      surroundings.requireProgram(info);
      return widget;
    } catch (error) {
      report.caught(error, lineOf(token));
      return null;
    }
  }

  /** Turns what we typeset ourselves into placeholders, and marks links with their lines. */
  function prepare(token: Token): void {
    const setAside = (html: string): void =>
      void Object.assign(token, { type: 'html_inline', content: sanitizer.keep(html) });
    switch (token.type) {
      case 'inline':
        return token.children?.forEach(prepare);
      case 'math':
        return setAside(formulaHtml(token, report));
      case 'math_unclosed':
        token.type = 'text';
        return report.warn(
          lineOf(token),
          'This $$ has no partner in its paragraph, so it is text.',
        );
      case 'fence':
      case 'code_block':
        return setAside(codeHtml(token.content, token.info));
      case 'link_open':
      case 'image':
        return token.attrSet(LINE_ATTRIBUTE, `${lineOf(token)}`);
      case 'html_block':
      case 'html_inline':
        token.content = surveyed(token.content, lineOf(token), report);
    }
  }

  const blocks: Block[] = [];
  let pending: Token[] = [];
  function flush(): void {
    pending.forEach(prepare);
    const html = sanitizer.clean(markdown.renderer.render(pending, markdown.options, {}));
    if (html.trim()) blocks.push({ html });
    pending = [];
  }

  const headingIds = new Set(['', 'top', ...nameHeadings(tokens)]);
  for (const token of withoutTitle(tokens, title)) {
    const widget = widgetOf(token);
    if (widget) {
      flush();
      blocks.push({ widget });
    } else pending.push(token);
  }
  flush();

  for (const { id, line } of anchors) {
    if (headingIds.has(id) || sanitizer.ids.has(id)) continue;
    const advice = 'A link into the run starts with #call:, #return:, #move: or #step:.';
    report.warn(line, `The link #${id} matches no heading. ${advice}`);
  }
  return blocks;
}
