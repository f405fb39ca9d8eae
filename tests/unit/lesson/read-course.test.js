import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { readCourse } from '$lib/lesson/node/read-course';
import { formatProblem } from '$lib/lesson/problem';
import { pythonRuntime } from '$lib/record/node/runtime';
import { folderWith } from './courses.js';

afterEach(() => vi.restoreAllMocks());

const problemsIn = async (folder) => (await readCourse(folder)).problems.map(formatProblem);

test('finds lesson folders and lone files', async () => {
  const files = { 'b/lesson.md': '', 'b/notes.md': '', 'cafe\u0301 1.md': '', '._a.md': '' };
  const { lessons } = await readCourse(folderWith(files));
  expect(lessons.map(({ lesson }) => lesson.slug)).toEqual(['b', 'caf\u00e9 1']);
});

test.each([
  [{}, '', /has no lessons/],
  [{}, 'absent', /no such folder/],
  [{ 'a.md': '' }, 'a.md', /Name the folder/],
  [{ 'a.md': '', 'A/lesson.md': '' }, '', /same name/],
  [{ 'a.md': 'x'.repeat(200_001) }, '', /limit of 200 kB/],
  [{ 'a.md': Buffer.from('é', 'latin1') }, '', /not UTF-8/],
])('refusal %#', async (files, path, cause) => {
  expect(await problemsIn(join(folderWith(files), path))).toEqual([expect.stringMatching(cause)]);
});

test('reads nothing outside the course', async () => {
  const root = folderWith({
    'p.py': 'print(1)',
    'p.png': '',
    'course/a.md': '---\nprogram: ../p.py\n---\n![](../p.png)',
    'course/b.md': '---\nprogram: link.py\n---',
  });
  symlinkSync(join(root, 'p.py'), join(root, 'course/link.py'));
  expect(await problemsIn(join(root, 'course'))).toEqual(
    Array(3).fill(expect.stringContaining('outside the course folder')),
  );
});

test('starts Python only when the cache misses', async () => {
  const boots = vi.spyOn(pythonRuntime, 'open');
  const folder = folderWith({ 'a.md': '---\nprogram: p.py\n---\nOld', 'p.py': 'print("one")' });
  const cache = folderWith();
  const tape = async () => (await readCourse(folder, cache)).lessons[0].runs[0].tape;

  const [first, second] = await Promise.all([tape(), tape()]);
  writeFileSync(join(folder, 'a.md'), '---\nprogram: p.py\n---\nNew');
  expect([second, await tape()]).toEqual([first, first]);
  expect(boots).toHaveBeenCalledTimes(1);

  const entries = join(cache, 'tapes-1');
  const entry = join(entries, readdirSync(entries)[0]);
  writeFileSync(entry, readFileSync(entry, 'utf8').replace('one', 'won'));
  expect(await tape()).toEqual(first);
  expect(boots).toHaveBeenCalledTimes(2);

  writeFileSync(join(folder, 'p.py'), 'print("two")');
  expect((await tape()).values).toContain('two\n');
});
