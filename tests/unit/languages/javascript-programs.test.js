import { spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { javascriptTracer } from '../support/javascript';
import { stdoutOf } from '../support/python';

const traceOf = javascriptTracer();
const folder = mkdtempSync(join(tmpdir(), 'unwind-'));
afterAll(() => rmSync(folder, { recursive: true }));
const stdin = '3\n4 5\n';
writeFileSync(join(folder, 'input'), stdin);

function inNode(source) {
  const file = join(folder, /^(import|export) /m.test(source) ? 'program.mjs' : 'program.cjs');
  writeFileSync(file, source);
  const input = openSync(join(folder, 'input'));
  const { stdout, stderr } = spawnSync(process.execPath, [file], {
    stdio: [input],
    env: {},
    encoding: 'utf8',
  });
  closeSync(input);
  return { stdout, error: /^\w*Error: .*/m.exec(stderr)?.[0] };
}

const programs = {
  parameters: `
    function range(n, from = n - 3, ...rest) { return from >= n ? rest : range(n, from + 1, ...rest, from) }
    const depth = ({ left, right } = {}, [d] = [0]) => left ? depth(left, [d + 1]) : d
    function count() { arguments[0] = 9; return arguments.length }
    function twice(a, a) { var a; return a }
    console.log(range(5), depth({ left: { left: {} } }), count(1, 2), twice(1, 2), range.length, depth.name)`,
  scopes: `
    total = 0
    function outer(n) {
      return inner(n)
      function inner(k) { total += k; return k && inner(k - 1) }
    }
    var later = []
    for (let i = 0; i < 3; i++) later.push(() => i)
    rows: for (var r = 0; r < 3; r++) for (const c of 'ab') { if (r == 1) continue rows; total++ }
    switch (total) { case 4: let x = 1; console.log(x); default: console.log('through') }
    if (total) function sloppy() { return 1 }
    do total--; while (total > 2)
    ;[a, b] = [1, 2]; [a, b] = [b, a]
    const name = 'n', process = 1, prompt = 2, alert = 3
    console.log(outer(3), total, later.map((f) => f()), sloppy(), a, b, typeof nothing, name, eval('name'))`,
  classes: `
    class Stack {
      #items = []; static made = 0; label = 'peg' + Stack.made++
      push(x) { this.#items.push(x); return this }
      get top() { return this.#items.at(-1) }
      set top(x) { this.#items[this.#items.length - 1] = x }
      *[Symbol.iterator]() { yield* this.#items }
      toString() { return 'Stack(' + this.#items + ')' }
    }
    class Peg extends Stack { constructor(name) { super(); this.name = name } push(x) { return super.push(x * 2) } }
    function Node(value) { this.value = value; this.self = this }
    Node.prototype.show = function () { return this.value }
    const peg = new Peg('A').push(1).push(2); peg.top += 1
    console.log(peg, [...peg], \`\${peg}\`, new Node(1), new Node(2).show(), Peg, Node, { get x() { return 1 } })`,
  generators: `
    function* walk(n) { try { if (n) { yield* walk(n - 1); console.log('sent', yield n) } } finally { console.log('closed', n) } }
    for (const n of walk(3)) if (n == 2) break
    const it = walk(2); it.next(); it.next('x')
    try { it.throw(new Error('in')) } catch (e) { console.log(e.message) }
    const [first] = walk(1)`,
  'promises and timers': `
    const sleep = (ms) => new Promise((done) => setTimeout(done, ms))
    async function fib(n) { if (n < 2) return n; const [a, b] = await Promise.all([fib(n - 1), fib(n - 2)]); return a + b }
    async function* down(n) { if (n) { await sleep(1); yield n; yield* down(n - 1) } }
    async function fail() { await null; throw new RangeError('late') }
    ;(async () => {
      console.log(await fib(6))
      for await (const n of down(2)) console.log(n)
      try { await fail() } catch (e) { console.log(e.name) }
      fail().catch((e) => console.log(e.message))
      console.log((await Promise.allSettled([fail()]))[0].status)
      let n = 0; const timer = setInterval(() => { console.log(n); if (++n == 2) { clearInterval(timer); fail() } }, 1)
    })()
    queueMicrotask(() => console.log('micro')); process.nextTick(() => console.log('tick'))`,
  exceptions: `
    class Full extends Error { constructor(n) { super('full at ' + n); this.name = 'Full' } }
    function dive(n) { try { if (!n) throw new Full(n); return dive(n - 1) } finally { console.log('up', n) } }
    function swallow() { try { throw 1 } catch { return 2 } finally { return 3 } }
    function endless() { endless() }
    try { dive(2) } catch ({ message }) { console.log(message, swallow()) }
    try { endless() } catch (e) { console.log(String(e)) }
    for (const bad of [() => null.x, () => { const c = 1; c++ }, () => missing, () => { const [x] = undefined; }, () => new Array(-1), () => { for (const x of 5); }])
      try { bad() } catch (e) { console.log(e.name) }
    const node = {}; node.next.value`,
  printing: `
    console.log('%s has %d, %o%%', 'A', 2, [1], -0, 10n, Symbol('s'), null, undefined, 0.1 + 0.2, 1e21)
    console.log(new Map([['a', new Set([1])]]), [[[[1]]]], [1, , 3], Array(120).fill(7), new Uint8Array(2), /a/g, new Date(0))
    console.log(Object.create(null), ['it\\'s'], () => {}, JSON.stringify({ a: [1] }, null, 2), structuredClone({ a: [1] }))
    console.group('g'); console.log('a\\nb'); console.groupEnd(); console.count(); console.error('unseen'); console.log()
    console.table([{ a: 1, b: 'x' }, { a: 2 }])
    process.stdout.write('第1步 → 😀'); process.stdout.write((1048575).toLocaleString('en-US') + '\\n')
    console.log(['b', 'a', 'C', 'é'].sort((x, y) => x.localeCompare(y)), new Intl.NumberFormat('en-US').format(1234.5))`,
  'readFileSync(0)': `const [n, ...xs] = require('fs').readFileSync(0).toString().trim().split(/\\s+/).map(Number); console.log(n, xs)`,
  '/dev/stdin': `console.log(require('node:fs').readFileSync('/dev/stdin', 'utf8').split('\\n'))`,
  'stdin events': `let s = ''; process.stdin.resume(); process.stdin.on('data', (d) => (s += d)).on('end', () => console.log([s]))`,
  'stdin in buffers': `const parts = []; process.stdin.on('data', (d) => parts.push(d)).on('end', () => process.stdout.write(Buffer.concat(parts).toString()))`,
  'readline events': `const seen = []; require('readline').createInterface({ input: process.stdin }).on('line', (l) => seen.push(l)).on('close', () => { console.log(seen); process.exit(0); console.log('no') })`,
  'readline question': `const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout }); rl.question('Disks? ', (n) => { console.log(+n); rl.close() })`,
  modules: `
import * as readline from 'node:readline/promises'
import { stdin as input, stdout as output } from 'node:process'
import assert, { strictEqual } from 'node:assert'
import { fileURLToPath } from 'node:url'
export const double = (n) => 2 * n
export default function half(n) { return n / 2 }
export { half as other }
const rl = readline.createInterface({ input, output })
assert(true); strictEqual(1, 1)
if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(double(half(await rl.question('n? '))), this); rl.close()`,
  'main guard, assertions and arguments': `'use strict'
    const assert = require('assert')
    exports.f = function (n) { return n ? [n, ...exports.f(n - 1)] : [] }
    assert.deepStrictEqual(exports.f(2), [2, 1]); assert.equal(1, '1'); assert.throws(() => assert.deepEqual([1], [2]))
    if (require.main === module) console.log(module.exports.f(Number(process.argv[2] ?? 3)), process.argv.slice(2))
    undeclared = 1`,
  'a byte order mark and CRLF': '\ufeffconst s = `a\r\nb` // note\r\nconsole.log([s])\r\n',
  'a shebang': '#!/usr/bin/env node\nconsole.log(1) // no newline',
  'a constant that is assigned': 'const n = 1\nn = 2',
  'a missing method': 'const a = {}\nconsole.log(String(1), a.push(1))',
};

test.each(Object.entries(programs))('behaves as in Node: %s', async (_, source) => {
  const trace = await traceOf(source, { stdin });
  const { error, stopped } = trace.outcome;
  const expected = inNode(source);
  expect(expected.stdout || expected.error).toBeTruthy();
  expect({
    stdout: stdoutOf(trace),
    error: error && `${error.type}: ${error.message}`,
    stopped,
  }).toEqual(expected);
});

test('a program written for a page prints and reads', async () => {
  const source = `console.time('t'); const n = prompt('Disks?')
    document.writeln(n); document.write('A', 'C<br>'); alert(prompt() + prompt()); console.timeEnd('t')`;
  expect(stdoutOf(await traceOf(source, { stdin }))).toMatch(/^3\nAC\n4 5null\nt: [\d.]+ms\n$/);
});
