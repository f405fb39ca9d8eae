import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { writeSite } from '../../../src/cli/write-site';
import { folderWith } from '../lesson/courses.js';

const write = (site, files) => writeSite(site, new Map(Object.entries(files)));

function contents(site) {
  const paths = globSync('**', { cwd: site, dot: true, ignore: ['.unwind-files.json'] });
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(site, path), 'utf8')]));
}

test('stale files go, and files of others stay', () => {
  const site = folderWith({ CNAME: 'mine', 'old/notes.txt': 'mine' });
  write(site, { 'index.html': '1', 'old/index.html': '1', 'gone/deep/index.html': '1' });
  write(site, { 'index.html': '2' });
  expect(contents(site)).toEqual({ CNAME: 'mine', 'old/notes.txt': 'mine', 'index.html': '2' });
  expect(existsSync(join(site, 'gone'))).toBe(false);
});

test.each(['b/index.html', 'b'])('a foreign %s in the way changes nothing', (path) => {
  const site = folderWith({ [path]: 'mine' });
  write(site, { 'a.html': '1' });
  expect(() => write(site, { 'a.html': '2', 'b/index.html': '2' })).toThrow(/in the way/);
  expect(contents(site)).toEqual({ [path]: 'mine', 'a.html': '1' });
});

test('nothing is deleted through a link', () => {
  const [site, elsewhere] = [folderWith(), folderWith({ 'index.html': 'mine' })];
  write(site, { 'a/index.html': '1' });
  rmSync(join(site, 'a'), { recursive: true });
  symlinkSync(elsewhere, join(site, 'a'));
  write(site, {});
  expect(contents(elsewhere)).toEqual({ 'index.html': 'mine' });
});

test.each(['{', '{"version":2,"files":[]}', '{"version":1,"files":["../x"]}'])(
  'the manifest %s is refused',
  (manifest) => {
    const site = folderWith();
    writeFileSync(join(site, '.unwind-files.json'), manifest);
    expect(() => write(site, { 'a.html': '1' })).toThrow(/damaged or from a later Unwind/);
  },
);
