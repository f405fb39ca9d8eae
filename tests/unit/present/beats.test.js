// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { beatsOf } from '$lib/features/present/beats';

const lessonOf = (blocks) => ({
  title: 'Title',
  body: blocks.map((block) => (typeof block === 'string' ? { html: block } : block)),
});
const afterTitle = (...blocks) => beatsOf(lessonOf(blocks)).slice(1);
const link = (number) => `<a data-link="${number}">there</a>`;
const note = (text) => ({ widget: 'note', note: text });

test('the first beat is the title alone', () => {
  expect(beatsOf(lessonOf([]))).toEqual([{ heading: 'Title', html: '', link: null }]);
});

test('each paragraph is a beat under the latest heading, and a rule is none', () => {
  const heading = '<h2>Why <span><math><mi>n</mi></math><span>n</span></span></h2>';
  expect(afterTitle(`<p>a</p><hr>${heading}<p>b</p>`, '<p>c</p>')).toEqual([
    { heading: 'Title', html: '<p>a</p>', link: null },
    { heading: 'Why n', html: '<p>b</p>', link: null },
    { heading: 'Why n', html: '<p>c</p>', link: null },
  ]);
});

test('a passage has a beat for each of its stage links', () => {
  const html = `<p>${link(0)} and ${link(4)}</p>`;
  expect(afterTitle(html)).toMatchObject([
    { html, link: 0 },
    { html, link: 4 },
  ]);
});

test.each([
  '<pre>code</pre>',
  '<p><span class="katex-display">x</span></p>',
  '<p><img src="a.png"></p>',
  '<ul><li>one</li><li>two</li></ul>',
])('%s stays with the words before it, and a second one does not', (figure) => {
  const beats = afterTitle(`<p>See:</p>${figure}${figure}`);
  expect(beats.map(({ html }) => html)).toEqual([`<p>See:</p>${figure}`, figure]);
});

test('a list with stage links comes an item at a time, and keeps its numbers', () => {
  expect(afterTitle(`<ol start="3"><li>${link(1)}</li><li>plain</li></ol>`)).toMatchObject([
    { html: `<ol start="3"><li>${link(1)}</li></ol>`, link: 1 },
    { html: '<ol start="4"><li>plain</li></ol>', link: null },
  ]);
});

test('a widget is a beat, and a question follows its own link', () => {
  const [outline, question] = [{ widget: 'outline' }, { widget: 'question', link: 2 }];
  expect(afterTitle(outline, question)).toEqual([
    { heading: 'Title', html: '', link: null, widget: outline },
    { heading: 'Title', html: '', link: 2, widget: question },
  ]);
});

test('notes go to every beat of the passage or widget before them', () => {
  const blocks = [note('t'), `<p>a</p><p>${link(0)}${link(1)}</p>`, note('x'), note('y')];
  const beats = beatsOf(lessonOf([...blocks, { widget: 'output' }, note('z')]));
  expect(beats.map(({ note }) => note)).toEqual(['t', undefined, 'xy', 'xy', 'z']);
});
