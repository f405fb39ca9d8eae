import type { Attributes, Tag } from 'sanitize-html';
import type { Surroundings } from '../blocks/block';
import { beside } from '../host';
import { isStageLink } from '../stage/stage-links';
import { codeHtml } from './code';
import { formulaHtml } from './formula';
import { siteAddress } from './links';
import { decodeAddress, lineOf, markdown, parsePassage, type Token } from './markdown';
import { pictureRewriter } from './pictures';
import { LINE_ATTRIBUTE, Sanitizer, surveyed } from './sanitizer';

/** Turns the tokens of one lesson into safe HTML. */
export class Typesetter {
  readonly #surroundings: Surroundings;
  readonly #sanitizer: Sanitizer;
  readonly #anchors: { id: string; line: number }[] = [];

  constructor(surroundings: Surroundings) {
    const { host, file, report } = surroundings;
    this.#surroundings = surroundings;
    this.#sanitizer = new Sanitizer({
      link: (attributes, line) => this.#link(attributes, line),
      picture: pictureRewriter((name, most) => host.read(beside(file, name), most), report),
    });
  }

  render(tokens: Token[]): string {
    tokens.forEach((token) => this.#prepare(token));
    return this.#sanitizer.clean(markdown.renderer.render(tokens, markdown.options, {}));
  }

  passage(text: string, line: number, isInline = false): string {
    return this.render(parsePassage(text, line, isInline)).trim();
  }

  checkAnchors(headingIds: string[]): void {
    const ids = new Set(['', 'top', ...headingIds, ...this.#sanitizer.ids]);
    const advice = 'A link into the run starts with #call:, #return:, #move: or #step:.';
    for (const { id, line } of this.#anchors) {
      if (ids.has(id)) continue;
      this.#surroundings.report.warn(line, `The link #${id} matches no heading. ${advice}`);
    }
  }

  #link({ href, title, name, id = name }: Attributes, line: number): Tag {
    const { stage, slugs, report } = this.#surroundings;
    const attribs: Attributes = {};
    const address = decodeAddress(href ?? '');
    try {
      if (isStageLink(address)) {
        Object.assign(attribs, stage(`The link ${address}`)?.add(address));
      } else if (href) {
        if (address.startsWith('#')) this.#anchors.push({ id: address.slice(1), line });
        attribs.href = siteAddress(href, line, slugs, report);
      }
    } catch (error) {
      report.caught(error, line);
    }
    return { tagName: 'a', attribs: { ...attribs, ...(title && { title }), ...(id && { id }) } };
  }

  /** Turns what we typeset ourselves into placeholders, and marks links with their lines. */
  #prepare(token: Token): void {
    const { report } = this.#surroundings;
    const setAside = (html: string): void =>
      void Object.assign(token, { type: 'html_inline', content: this.#sanitizer.keep(html) });
    switch (token.type) {
      case 'inline':
        return token.children?.forEach((child) => this.#prepare(child));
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
}
