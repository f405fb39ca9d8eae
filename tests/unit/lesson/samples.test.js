import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile, elementsIn, formulasIn, textIn } from './courses.js';

const folder = 'tests/fixtures/lessons';
const read = (name) => readFileSync(`${folder}/${name}`);

test.each([
  'prices-and-dollars-in-code',
  'raw-html-must-stay-inert',
  'typos-in-formulas-windows-line-ends',
])('%s', async (name) => {
  const expected = JSON.parse(read(`${name}.expected.json`));
  const { lesson, html, problems } = await compile(read(`${name}.md`));
  const count = (kind) => formulasIn(html).filter((formula) => formula.startsWith(kind)).length;
  expect(lesson.title).toBe(expected.title);
  expect([count('inline'), count('display')]).toEqual([expected.inlineMath, expected.displayMath]);
  for (const text of expected.mustContain) expect(textIn(html)).toContain(text);
  for (const text of expected.mustNotContain) expect(textIn(html)).not.toContain(text);
  expect(problems.filter((line) => line.includes('formula'))).toHaveLength(
    expected.brokenMath ?? 0,
  );
});

test('raw HTML keeps nothing that can run', async () => {
  const elements = elementsIn((await compile(read('raw-html-must-stay-inert.md'))).html);
  expect(elements).toContainEqual({ tag: 'details', open: '' });
  for (const { tag, ...attributes } of elements) {
    expect(tag).not.toMatch(/script|iframe/);
    expect(Object.keys(attributes).join(' ')).not.toMatch(/\bon|href/);
  }
});

test.each(readdirSync(folder).filter((name) => name.endsWith('.md')))(
  '%s has no error',
  async (name) => {
    const { lesson, problems } = await compile(read(name));
    expect(problems.filter((line) => line.includes(': error: '))).toEqual([]);
    expect(lesson.title).toBe(JSON.parse(read(name.replace(/md$/, 'expected.json'))).title);
  },
);
