import type MarkdownIt from 'markdown-it';
import type StateBlock from 'markdown-it/lib/rules_block/state_block.mjs';
import type StateCore from 'markdown-it/lib/rules_core/state_core.mjs';
import Token from 'markdown-it/lib/token.mjs';
import { lessonLimits } from '../../limits';
import type { MathMeta } from '../math/syntax';
import { boxFrom } from './boxes';

/** Options that only tell another tool how to lay a block out. Any other is left in view. */
const LAYOUT =
  'label|name|class|tags|linenos|lineno-start|emphasize-lines|width|height|scale|align|nonumber|nowrap|open|icon|color';
const layoutOption = new RegExp(`^:(?:${LAYOUT}):.*`, 'gm');
const BOXES =
  /^(admonition|note|tip|hint|warning|caution|danger|attention|important|error|seealso|dropdown|toggle|margin|sidebar|topic|epigraph|card|exercise|solution|tab-set|tab-item|table|figure|image|prf:\w+)$/;
const RUNNABLE = /^(code-cell|python3?|r|julia|ojs|js|bash)$/;

const made = (type: string, fields: Partial<Token>): Token =>
  Object.assign(new Token(type, '', 0), fields);

/** MyST's ```{name}, Quarto's cells, GitHub's ```math and Obsidian's ```ad-name, as other tokens. */
function fromFence(token: Token, state: StateCore): Token[] {
  const { map, level } = token;
  const info = token.info
    .trim()
    .replace(/^math$/, '{math}')
    .replace(/^ad-([\w-]+)/, '{admonition} $1');
  const [, name, argument] = /^\{([a-z][\w:-]*)[^}]*\}\s*(.*)/i.exec(info) ?? [];
  if (!name) return [token];
  const body = token.content.replace(layoutOption, '');
  const warned = (warning: string): Token => made('foreign', { map, meta: { warning } });

  if (name === 'math') {
    const label = /^:(?:label|name): *(.+)/m.exec(token.content)?.[1];
    const meta: MathMeta = { mode: 'display', label };
    const content = `${argument} ${body}`.trim().replace(/^\$\$([^]*)\$\$$/, '$1');
    const formula = made('math', { map, meta, content, info: content });
    return [made('markup', { content: '<p>' }), formula, made('markup', { content: '</p>\n' })];
  }
  if (!BOXES.test(name)) {
    const isCode = RUNNABLE.test(name) || /^(code|code-block|sourcecode)$/.test(name);
    const content = isCode ? body.replace(/^\n+/, '') : `${argument}\n${token.content}`.trimStart();
    const code = made('fence', { map, level, content, info: isCode ? argument || name : '' });
    if (isCode && !RUNNABLE.test(name)) return [code];
    const advice = isCode
      ? 'To step through it, name a "program" in the front matter.'
      : 'Rewrite it in plain Markdown.';
    return [
      warned(`This {${name}} block is another tool's, so it is shown as code. ${advice}`),
      code,
    ];
  }

  const isPicture = name === 'figure' || name === 'image';
  const inner: Token[] = [];
  const text = `${isPicture ? `![](<${argument}>)` : ''}\n${body}`;
  if (level <= lessonLimits.nesting) state.md.block.parse(text, state.md, state.env, inner);
  for (const each of inner) {
    each.map &&= [each.map[0] + map![0], each.map[1] + map![0]];
    each.level += level + 1;
  }
  const contents = expanded(inner, state);
  if (isPicture) return contents;
  return [
    made('box_open', { map, level, meta: boxFrom(info) }),
    ...contents,
    made('box_close', {}),
  ];
}

function expanded(tokens: Token[], state: StateCore): Token[] {
  return tokens.flatMap((token, at) => {
    if (token.type === 'fence') return fromFence(token, state);
    // The options of a directive that is written with colons.
    if (token.type === 'inline' && tokens[at - 2]?.type === 'container_box_open') {
      token.content = token.content.replace(layoutOption, '');
    }
    return [token];
  });
}

/** Stretches of lines that another tool marks off. A capture is the language of some code. */
const stretches = [
  { open: /^\{%-? *highlight +(\S+).*%\}$/, close: /^\{%-? *endhighlight *-?%\}$/ },
  { open: /^\{\{[<%] *highlight +"?(\w+).*\}\}$/, close: /^\{\{[<%] *\/highlight *[>%]\}\}$/ },
  { open: /^\{%-? *comment *-?%\}(?!.*\{%)/, close: /\{%-? *endcomment *-?%\}$/ },
  { open: /^%%(?!.*%%)/, close: /%%$/ },
];

function stretch(state: StateBlock, start: number, limit: number, silent: boolean): boolean {
  const textOf = (line: number): string =>
    state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]).trimEnd();
  const first = textOf(start);
  const kind = stretches.find(({ open }) => open.test(first));
  if (!kind || state.sCount[start] - state.blkIndent >= 4) return false;
  let end = start + 1;
  for (; end < limit && !kind.close.test(textOf(end)); end++)
    if (kind.open.test(textOf(end))) return false;
  if (end === limit) return false;
  if (silent) return true;
  const info = kind.open.exec(first)![1];
  const content = state.getLines(start + 1, end, state.sCount[start], true);
  if (info) Object.assign(state.push('fence', 'code', 0), { info, content, map: [start, end] });
  state.line = end + 1;
  return true;
}

export function directives(md: MarkdownIt): void {
  md.block.ruler.before('fence', 'stretch', stretch, { alt: ['paragraph'] });
  md.core.ruler.after(
    'block',
    'directives',
    (state) => void (state.tokens = expanded(state.tokens, state)),
  );
}
