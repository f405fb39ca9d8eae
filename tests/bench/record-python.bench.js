import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { median } from 'd3-array';
import { runnerImport } from 'vite';
import { report } from './measure.js';

const load = async (path) => (await runnerImport(path, { configFile: false })).module;
const { pythonRuntime } = await load('./src/lib/record/node/runtime.ts');
const { Recorder } = await load('./src/lib/record/recorder.ts');
const { RecordedTrace } = await load('./src/lib/trace/recorded-trace.ts');

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

const programs = {
  classic: (disks) => `
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    print("Move disk", n, "from", source, "to", target)
    hanoi(n - 1, spare, target, source)
hanoi(${disks}, "A", "C", "B")`,
  'lists as pegs': (disks) => `
def hanoi(n, source, target, spare):
    if n == 0:
        return
    hanoi(n - 1, source, spare, target)
    target.append(source.pop())
    hanoi(n - 1, spare, target, source)
a, b, c = list(range(${disks}, 0, -1)), [], []
hanoi(${disks}, a, c, b)`,
};

/** Runs in the recorder's interpreter, with the recorder's own events off, and prints its time. */
const underBareTracer = (source) => `
import io, sys, time
sys.monitoring.set_events(sys.monitoring.DEBUGGER_ID, 0)
exec(${JSON.stringify(`
events = []
def tracer(frame, event, arg):
    events.append((event, frame.f_lineno, {name: repr(value) for name, value in frame.f_locals.items()}))
    return tracer
def measure(source):
    names = {"print": sys.modules["_unwind.streams"].real_print}
    output, sys.stdout = sys.stdout, io.StringIO()
    start = time.perf_counter()
    sys.settrace(tracer)
    exec(source, names)
    sys.settrace(None)
    print((time.perf_counter() - start) * 1000, file=output)
`)}, scope := {"io": io, "sys": sys, "time": time})
scope["measure"](${JSON.stringify(source)})`;

async function heldBytes() {
  for (let pass = 0; pass < 3; pass++) {
    collectGarbage();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function timed(recorder, source) {
  const start = performance.now();
  const trace = RecordedTrace.from(await recorder.record({ source }));
  expect(trace.outcome).toEqual({});
  return { trace, time: performance.now() - start };
}

for (const [name, program] of Object.entries(programs)) {
  test(`recording Python, ${name}`, async () => {
    const recorder = new Recorder(pythonRuntime);
    await timed(recorder, program(12));
    const kept = [];
    for (const disks of [14, 15, 16, 17]) {
      const before = await heldBytes();
      kept.push(await timed(recorder, program(disks)));
      const { trace, time } = kept.at(-1);
      const events = Number(trace.lastPosition);
      const bytes = ((await heldBytes()) - before) / events;
      report(
        `Python, ${name}, ${disks} disks in ${(time / 1000).toFixed(1)} s: each event`,
        `${((time * 1000) / events).toFixed(2)} µs, ${bytes.toFixed(1)} bytes`,
        name === 'classic' ? 'flat, 32 bytes' : 'flat',
      );
    }
    const ratios = [];
    for (let round = 0; round < 3; round++) {
      const { time } = await timed(recorder, program(14));
      const { trace } = await timed(recorder, underBareTracer(program(14)));
      ratios.push(time / Number(trace.output(trace.lastPosition, 1)[0].text));
    }
    recorder.close();
    report(
      `Python, ${name}: recording over a bare tracer`,
      `${median(ratios).toFixed(2)} times`,
      '3',
    );
  });
}

const runaways = {
  'an endless loop': 'n = 0\nwhile True: n += 1',
  'a loop that catches everything': 'while True:\n  try: 1 / 0\n  except BaseException: pass',
  'work that takes no steps': 'sum(range(10**15))',
  'endless recursion': 'import sys\nsys.setrecursionlimit(10**6)\ndef f(n): f(n + 1)\nf(0)',
  'recursion through a cache': 'import functools\n@functools.cache\ndef f(n): f(n + 1)\nf(0)',
  'recursion through a built-in': 'def f(n): sorted([n + 1], key=f)\nf(0)',
  'too many calls': 'def f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nf(60)',
  'a memory hog': 'xs = []\nwhile True: xs.append([0] * 10**6)',
  'an output flood': 'while True: print("Move disk 1 from A to C")',
};

test('stopping Python', () => {
  const folder = mkdtempSync(join(tmpdir(), 'unwind-'));
  const file = join(folder, 'runaway.py');
  for (const [name, source] of Object.entries(runaways)) {
    writeFileSync(file, source);
    const start = performance.now();
    const command = ['dist/cli/unwind.js', 'trace', file, '--json'];
    const { stdout } = spawnSync(process.execPath, command, { maxBuffer: Infinity });
    const seconds = (performance.now() - start) / 1000;
    const { stopped, error } = JSON.parse(stdout);
    report(
      `unwind trace, Python, ${name} (${stopped ?? error.type})`,
      `${seconds.toFixed(1)} s`,
      '10 s',
    );
  }
  rmSync(folder, { recursive: true });
});
