import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile, elementsIn, formulasIn, textIn } from './courses.js';

const folder = 'tests/fixtures/lessons';
const read = (name) => readFileSync(`${folder}/${name}`);

/** Another tool's syntax that stays in view, with the line of its warning. */
const warnedOf = { '#| echo': 23 };

test.each(readdirSync(folder).filter((name) => name.endsWith('.md')))('%s', async (name) => {
  const expected = JSON.parse(read(name.replace(/md$/, 'expected.json')));
  const { lesson, html, problems } = await compile(read(name));
  const count = (kind) => formulasIn(html).filter((formula) => formula.startsWith(kind)).length;
  expect(problems.filter((line) => line.includes(': error: '))).toEqual([]);
  expect(problems.filter((line) => line.includes('formula'))).toHaveLength(
    expected.brokenMath ?? 0,
  );
  expect(lesson.title).toBe(expected.title);
  expect([count('inline'), count('display')]).toEqual([expected.inlineMath, expected.displayMath]);
  for (const text of expected.mustContain) expect(textIn(html)).toContain(text);
  for (const text of expected.mustNotContain) {
    if (text in warnedOf) expect(problems.join()).toContain(`a.md:${warnedOf[text]}: warning`);
    else expect(textIn(html)).not.toContain(text);
  }

  const saved = `\ufeff${`${read(name)}`.replace('\ufeff', '').replace(/\r?\n/g, '\r\n')}`;
  expect(await compile(saved)).toMatchObject({ html, problems });
});

test('raw HTML keeps nothing that can run', async () => {
  const elements = elementsIn((await compile(read('raw-html-must-stay-inert.md'))).html);
  expect(elements).toContainEqual({ tag: 'details', open: '' });
  for (const { tag, ...attributes } of elements) {
    expect(tag).not.toMatch(/script|iframe/);
    expect(Object.keys(attributes).join(' ')).not.toMatch(/\bon|href/);
  }
});
