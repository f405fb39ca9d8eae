import { expect, test } from 'vitest';
import { compile, formulasIn, textIn } from './courses.js';

test.each([
  ['a $x_1$ b $y_1$', ['inline x_1', 'inline y_1']],
  ['a \\(x\\) b', ['inline x']],
  ['so $$x$$ and \\[y\\] hold', ['display x', 'display y']],
  ['Let $ n + 1 $ and $ 2 $ be', ['inline n + 1', 'inline 2']],
  ['the $n$th, 共有$n$階', ['inline n', 'inline n']],
  ['$a*b*c$ and $a<b>c$', ['inline a*b*c', 'inline a<b>c']],
  ['$a =\nb$', ['inline a =\nb']],
  ['$a$$b$', ['inline a', 'inline b']],
  ['$W(\\$0)$', ['inline W(\\$0)']],
  ['$$\\text{if $x$} y$$', ['display \\text{if $x$} y']],
  ['$$\na\n- b\n+ c\n=\nd\n$$', ['display a\n- b\n+ c\n=\nd']],
  ['Thus $$a\n- b\n$$ and $$c$$', ['display a\n- b', 'display c']],
  ['Thus\n\\[\na \\\\[2pt]\n> b\n\\]\nholds', ['display a \\\\[2pt]\n> b']],
  ['- $a$\n- so\n  $$\n  b\n  - c\n  $$\n- $d$', ['inline a', 'display b\n- c', 'inline d']],
  ['> $$\n> a\n> + b\n> $$', ['display a\n+ b']],
  ['| $a$ |\n|---|\n| \\(b\\) |', ['inline a', 'inline b']],
  ['[see $[0, 1)$](https://example.org)', ['inline [0, 1)']],
  ['If you owe $6, then $W(6)$', ['inline W(6)']],
])('%j', async (text, formulas) => {
  const { html, problems } = await compile(text);
  expect(formulasIn(html)).toEqual(formulas);
  expect(problems).toEqual([]);
});

test.each([
  '$5 and $10',
  '$10-$20',
  '5$ or 10$, 5$-10$',
  '5 $ and 10 $ each',
  '$ 5 and $ 10',
  'US$ 12 or CA$ 15',
  'one $ sign',
])('%j stays text', async (text) => {
  expect((await compile(text)).html).toBe(`<p>${text}</p>\n`);
});

test('dollars in code stay text, even after a price', async () => {
  const { html } = await compile('$5 for `a$` and `$$`\n- `$$`\n\n```\n$x$\n```');
  expect(formulasIn(html)).toEqual([]);
  expect(html).toContain('<code>a$</code>');
  expect(html).toContain('<li>');
});

test('a formula with a full stop leaves the next paragraph alone', async () => {
  const { html } = await compile('$$x$$.\n\nNext.\n\n$$y$$');
  expect(formulasIn(html)).toEqual(['display x', 'display y']);
  expect(html).toContain('.</p>\n<p>Next.</p>');
});

test('a broken formula is shown as its source, with its own line', async () => {
  const text = '---\ntitle: T\n---\n`a\nb` $c\nd$\n$\\oops <i>$\n\n| h |\n|---|\n| ${$ |\n\n$$ x';
  const { html, problems } = await compile(text);
  expect(textIn(html)).toContain('$\\oops <i>$');
  expect(problems).toEqual([
    expect.stringMatching(/^a.md:7: warning: .*no command \\oops/),
    expect.stringMatching(/^a.md:11: warning: .*closing } is missing/),
    expect.stringMatching(/^a.md:13: warning: This \$\$ has no partner/),
  ]);
});
