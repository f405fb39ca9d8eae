import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { bin } from '../../../package.json';
import { folderWith } from '../lesson/courses.js';

function trace(files, ...args) {
  const options = { cwd: folderWith(files), encoding: 'utf8', maxBuffer: Infinity };
  return spawnSync(process.execPath, [resolve(bin.unwind), 'trace', ...args], options);
}

test('--json holds the totals, the error and the verdict of a program that fails', () => {
  const source = [
    '\ufeffdef h(n, src, dst, aux):',
    '    if n:',
    '        h(n - 1, src, aux, dst)',
    '        print(src, dst)',
    '        h(n - 1, aux, dst, spare)',
    'h(int(input("n? ")), "A", "C", "B")',
  ].join('\r\n');
  const { status, stdout } = trace({ 'h.py': source }, 'h.py', '--stdin', '2', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    stdout: 'n? A B\n',
    calls: { h: 3 },
    maxDepth: 3,
    error: { type: 'NameError', line: 5, message: expect.stringContaining('spare') },
    hanoi: { disks: 2, moves: [['A', 'B']], verdict: 'incomplete', start: 'A', target: 'C' },
  });
});

test('the outline ends with the verdict, and output cannot steer the terminal', () => {
  const source = `function h(n, from, to, via) {
    if (n > 1) h(n - 1, from, to, via);
    console.log(from + " -> " + to);
    if (n > 1) h(n - 1, via, to, from);
  }
  console.log("\\x1b[2J");
  h(2, "A", "C", "B");`;
  const { status, stdout } = trace({ 'h.js': source }, 'h.js');
  expect(status).toBe(0);
  expect(stdout).toContain(
    '| \\u001b[2J\nh(2, "A", "C", "B")\n  h(1, "A", "C", "B")\n    | A -> C',
  );
  expect(stdout).toContain('Tower of Hanoi: illegal. Move 2, from A to C, is illegal');
  expect(stdout).toContain('The goal is C');
});

test('a stopped program names its limit and keeps its output', () => {
  const files = { 'loop.js': 'console.log(1); for (;;) console.log("x".repeat(1e6));' };
  const { status, stdout } = trace(files, 'loop.js', '--json');
  const report = JSON.parse(stdout);
  expect([status, report.stopped, report.stdout.slice(0, 3)]).toEqual([1, 'output', '1\nx']);
});

test('a file that cannot be read still gives one object', () => {
  const { status, stdout, stderr } = trace({}, 'absent.py', '--json');
  expect(status).toBe(2);
  expect(stderr).toContain('Cannot read absent.py');
  expect(JSON.parse(stdout)).toMatchObject({ error: { type: 'NotRun' }, hanoi: null });
});
