import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bin, version } from '../../../package.json';
import { folderWith } from '../lesson/courses.js';

const unwind = (cwd, ...args) =>
  spawnSync(process.execPath, [resolve(bin.unwind), ...args], { cwd, encoding: 'utf8' });

test('--version and --help', () => {
  expect(unwind('.', '--version').stdout).toBe(`${version}\n`);
  expect(unwind('.', '--help').stdout).toContain('build [options] <folder>');
});

test('builds a site, and keeps it whole when the next build fails', () => {
  const root = folderWith({
    'notes/sum/lesson.md': '---\nprogram: p.py\ncall: f(n)\nsize: {min: 1, max: 2}\n---\n$x$',
    'notes/sum/p.py': 'def f(n):\n    return n and n + f(n - 1)',
    'notes/où 100%.md': '# Plain\n\nSee [more](../absent/).',
  });
  const build = () => unwind(root, 'build', 'notes', '--out', 'site');
  const read = (path) => readFileSync(join(root, 'site', path), 'utf8');

  expect(build()).toMatchObject({ status: 0, stderr: expect.stringContaining('.md:3: warning:') });
  expect(read('index.html')).toContain('Plain');
  expect(read('lessons/où 100%/index.html')).toContain('href="../absent/"');
  expect(JSON.parse(read('lessons/sum/runs/2.json')).size).toBe(2);
  expect(JSON.parse(read('lessons/sum/__data.json')).type).toBe('data');
  const page = read('lessons/sum/index.html');
  expect(page).toContain('<math');

  rmSync(join(root, 'notes/où 100%.md'));
  writeFileSync(join(root, 'notes/bad.md'), '---\nprogram: gone.py\n---');
  expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining('bad.md:2: error:') });
  expect(read('lessons/sum/index.html')).toBe(page);
  expect(existsSync(join(root, 'site/lessons/où 100%'))).toBe(true);

  rmSync(join(root, 'notes/bad.md'));
  expect(build().status).toBe(0);
  expect(existsSync(join(root, 'site/lessons/où 100%'))).toBe(false);
});
