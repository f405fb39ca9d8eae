import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compile, elementsIn, formulasIn, textIn } from './courses.js';

const words = (html) => textIn(html.replace(/<\/(p|summary)>/g, ' ')).replace(/\s+/g, ' ');

describe('front matter', () => {
  test('may be TOML', async () => {
    const text =
      '+++\ntitle = "Sums"\ndate = 2020-01-02\norder = 2\n[teacher]\nminutes = 5\n+++\nx';
    expect((await compile(text)).lesson).toMatchObject({ title: 'Sums', teacher: { minutes: 5 } });
    expect((await compile('+++\na = 1\ntitle: T\n+++')).problems).toEqual([
      expect.stringMatching(/^a.md:3: error: .*TOML/),
    ]);
  });

  test('warns of near misses only', async () => {
    const { lesson, problems } = await compile(
      '---\ntags: [a]\ndate: 1\ntitel: T\nProgramme: p.py\nsize: 16:9\nexcerpt: e\n---',
    );
    expect(lesson.title).toBe('a');
    expect(problems).toEqual([
      expect.stringMatching(/^a.md:4: warning: .*"title"/),
      expect.stringMatching(/^a.md:5: warning: .*"program"/),
      expect.stringMatching(/^a.md:6: warning: "size" is not used/),
    ]);
  });

  test('is not a passage between two rules', async () => {
    expect(words((await compile('---\n\nSome words\n\n---\n\nMore')).html)).toBe('Some words More');
  });
});

describe('formulas', () => {
  test.each([
    ['$`a_1`$ and {math}`b`', ['inline a_1', 'inline b']],
    ['\\\\(a\\_1 \\\\{b\\\\}\\\\)', ['inline a_1 \\{b\\}']],
    ['\\\\[\na\n- b\n\\\\]', ['display a\n- b']],
    ['$max\\_depth$ $\\text{a_b}$', ['inline max\\_depth', 'inline \\text{a\\_b}']],
    ['$$\na\n\n+ b\n$$', ['display a\n\n+ b']],
    ['\\begin{cases}\na\n\n- b\n\\end{cases}', ['display \\begin{cases}\na\n\n- b\n\\end{cases}']],
    ['$\\begin{align}a&=b\\end{align}$', ['inline \\begin{aligned}a&=b\\end{aligned}']],
    ['| h | i |\n|-|-|\n| $|x|$ | $a | b$ |', ['inline |x|', 'inline a | b']],
    ['<details><summary>$a$</summary>\n$$b$$\n</details>', ['inline a', 'display b']],
    ['\\newcommand{\\N}[1]{N_#1}\n\n$\\N{2}$', ['inline \\N{2}']],
    ['> [!tip] On $a$\n> $$\n> b\n> $$', ['inline a', 'display b']],
    ['---\nlayout: post\n---\nSo $$a$$.\n\n$$b$$', ['inline a', 'display b']],
  ])('%j', async (text, formulas) => {
    const { html, problems } = await compile(text);
    expect(problems).toEqual([]);
    expect(formulasIn(html)).toEqual(formulas);
  });

  test('references find their numbers, ahead or behind', async () => {
    const { html, problems } = await compile(
      'See \\eqref{c}, \\ref{b}, @eq-d, {eq}`e` and \\eqref{no}.\n\n' +
        '\\begin{align}a \\\\ \\begin{matrix}x\\\\y\\end{matrix} \\nonumber \\\\ b \\label{b}\\end{align}\n\n' +
        '$$c \\label{c} \\tag{*}$$\n\n$$d$$ {#eq-d}\n\n$$e$$ (e)\n\n$\\eqref{b}$',
    );
    expect(words(html)).toMatch(/^See \(\*\), 2, \(3\), \(4\) and \(no\)\./);
    expect(formulasIn(html).at(-1)).toBe('inline \\text{(2)}');
    expect(problems).toEqual([
      expect.stringMatching(/^a.md:1: warning: No equation has the label "no"/),
    ]);
    const elements = elementsIn(html);
    for (const { href } of elements.filter(({ href }) => href)) {
      expect(elements.filter(({ id }) => `#${id}` === href)).toHaveLength(1);
    }
  });

  test('an unclosed formula takes no paragraph with it', async () => {
    const { html } = await compile('$$\na\n\nThis is text.\n\n$$\nb\n$$');
    expect(formulasIn(html)).toEqual(['display b']);
    expect(html).toContain('<p>This is text.</p>');
  });

  test('macros stay in their own lesson, and cannot explode', async () => {
    expect((await compile('$\\R$ $\\mine$', { '0.md': '$\\def\\mine{x}$' })).problems).toEqual([
      expect.stringContaining('no command \\mine'),
    ]);
    const { problems } = await compile(`$\\def\\a{${'x'.repeat(4000)}}$ $${'\\a'.repeat(900)}$`);
    expect(problems).toEqual([expect.stringContaining('expand to too much')]);
  });
});

describe('what is rendered', () => {
  test.each([
    ['> [!NOTE]\n> Body', 'Note Body', 'div'],
    ['> [!faq]- Why *so*?\n> Body\n> > [!tip]\n> > Inner', 'Why so? Body Tip Inner', 'details'],
    [':::tip[Look]\nBody\n:::', 'Look Body', 'div'],
    ['::::note\n:::spoiler See\nBody\n:::\n::::', 'Note See Body', 'div'],
    ['::: {.callout-tip collapse="true"}\n## Look\nBody\n:::', 'Look Body', 'details'],
    ['???+ note "Look"\n\n    - Body\n\nAfter', 'Look Body After', 'details'],
    ['````{note}\n```{tip} Look\nBody\n```\n````', 'Note Look Body', 'div'],
    ['A[^n] B^[Near]\n\n[^n]: Far', 'A[1] B[2] Far ↩︎ Near ↩︎', 'p'],
    ['A %%hidden%% B\n\n%%\nlong\n\nnote\n%%\n\n<!-- $x$ -->\n{/* c */}', 'A B', 'p'],
    [
      '==Mind== that n==0 or n==1, in [[1, 2], [3]] or [[a, b]] and {x=1}',
      'Mind that n==0 or n==1, in [[1, 2], [3]] or [[a, b]] and {x=1}',
      'p',
    ],
    ['## Part {#mine}\n\n[Back](#mine) [[#Part]] [[Other Note|on]]', 'Part Back Part on', 'h2'],
    ['![[dot.png|20]] ![](dot.png){width=50%} x', 'x', 'p'],
  ])('%j', async (text, shown, firstTag) => {
    const { html, problems } = await compile(`---\ntitle: T\n---\n${text}`, {
      'other-note.md': '',
      'dot.png': '',
    });
    expect(problems).toEqual([]);
    expect(words(html)).toBe(shown);
    expect(elementsIn(html)[0].tag).toBe(firstTag);
  });
});

test.each([
  ['{{< figure caption="Kept" >}}', 'Kept'],
  ['{{% notice %}}', 'notice'],
  ['{% include kept.html %}', 'kept.html'],
  ['{{ site.kept }}', 'site.kept'],
  ['[[Absent|Kept]]', 'Kept'],
  ['{ref}`Kept <there>`', 'Kept'],
  ['```{mermaid}\nKept\n```', 'Kept'],
  ['<Tabs>Kept</Tabs>', 'Kept'],
  ["import Tabs from '@theme/Tabs';", ''],
  ['[^unused]: Words', ''],
])('%j draws a warning with its line', async (text, kept) => {
  const { html, problems } = await compile(`First\n\n${text}`);
  expect(problems).toEqual([expect.stringMatching(/^a.md:3: warning/)]);
  expect(textIn(html)).toContain(kept);
});

test.each([
  ['> '.repeat(5000) + 'x'],
  [Array.from({ length: 30 }, (_, depth) => `${'  '.repeat(depth)}- x`).join('\n')],
  ['<div>'.repeat(30_000)],
  [':::a\n'.repeat(300)],
  ['```{note}\n'.repeat(300)],
])('nesting past the limit is refused: %#', async (text) => {
  expect((await compile(text)).problems).toEqual([expect.stringMatching(/: error: .*nested/)]);
});

test('no mixture of marks crashes the compiler or lets anything run', async () => {
  const marks = [
    '$',
    '$$',
    '\\(',
    '\\\\[',
    '\\begin{align}',
    '\\end{align}',
    '\\label{a}',
    '\\eqref{a}',
    '\n',
    '\n\n',
    '    ',
    '> ',
    '- ',
    '# ',
    '```',
    '{note}',
    '{math}',
    ':::',
    '!!! a',
    '[!tip]',
    '[[',
    ']]',
    '[^a]',
    ': ',
    '^[',
    ']',
    '[x](',
    '#call:',
    '#move:1',
    '?n=',
    ')',
    '|',
    '"',
    '<',
    '>',
    '<img src=x onerror=y ',
    '<script>',
    '{{<',
    '>}}',
    '%%',
    '==',
    '{#',
    '}',
    '![',
    'x',
    '\ud800',
    '%',
    '---\n',
    '+++\n',
    'unwind-question\n',
    'unwind-choice\n',
    '- [x] ',
    'move at ',
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...marks), { maxLength: 25, size: 'max' }),
      async (parts) => {
        for (const { tag, ...attributes } of elementsIn((await compile(parts.join(''))).html)) {
          expect(`${tag} ${Object.keys(attributes).join(' ')}`).not.toMatch(/^script| on/);
        }
      },
    ),
    { seed: 7, numRuns: 1500 },
  );
});
