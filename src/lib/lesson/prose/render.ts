import GithubSlugger from 'github-slugger';
import type { Surroundings } from '../blocks/block';
import { readBlock } from '../blocks/read-block';
import type { Block } from '../lesson';
import { lessonLimits } from '../limits';
import { Mistake } from '../problem';
import { nameHeadings, withoutTitle } from './headings';
import { lineOf, type Token } from './markdown';
import { Typesetter } from './typesetter';

/** Cuts the prose at our own fenced blocks, and renders the parts in order. */
export async function renderProse(
  tokens: Token[],
  title: string,
  surroundings: Surroundings,
): Promise<Block[]> {
  const typesetter = new Typesetter(surroundings, tokens);
  const headingIds = nameHeadings(tokens);
  const taskNames = new GithubSlugger();
  const blocks: Block[] = [];
  let pending: Token[] = [];
  let count = 0;

  function flush(): void {
    const html = typesetter.render(pending);
    if (html.trim()) blocks.push({ html });
    pending = [];
  }

  for (const token of withoutTitle(tokens, title)) {
    const name = token.info.trim();
    if (token.type !== 'fence' || !name.startsWith('unwind-')) {
      pending.push(token);
      continue;
    }
    if (++count > lessonLimits.blocks) {
      const message = `A lesson may have at most ${lessonLimits.blocks} unwind- blocks. Split it.`;
      throw new Mistake(message, lineOf(token));
    }
    try {
      if (token.level > 0)
        throw new Mistake(`${name} cannot be inside a list, a quotation or a callout.`);
      flush();
      const widget = await readBlock(
        { name, text: token.content, line: lineOf(token) + 1 },
        surroundings,
        (...passage) => typesetter.passage(...passage),
        (text) => taskNames.slug(text),
      );
      if (widget) blocks.push(widget);
    } catch (error) {
      surroundings.report.caught(error, lineOf(token));
    }
  }
  flush();
  typesetter.checkAnchors(headingIds);
  return blocks;
}
