import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from '@playwright/test';
import { median } from 'd3-array';
import { runnerImport } from 'vite';
import { bareTracers } from './bare-tracers.js';
import { report } from './measure.js';
import { hanoi, runaways } from './programs.js';

const load = async (path) => (await runnerImport(path, { configFile: false })).module;
const { runtimes } = await load('./src/lib/languages/sandbox/node/runtime.ts');
const { Recorder } = await load('./src/lib/languages/sandbox/recorder.ts');
const { RecordedTrace } = await load('./src/lib/trace/recorded-trace.ts');

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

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

const cases = Object.entries(hanoi).flatMap(([language, programs]) =>
  Object.entries(programs).map(([kind, program]) => ({ language, kind, program })),
);

for (const { language, kind, program } of cases) {
  const name = `${language}, ${kind}`;
  test(`recording ${name}`, async () => {
    const recorder = new Recorder(runtimes[language]);
    await timed(recorder, program(12));
    const kept = [];
    for (const disks of [14, 15, 16, 17]) {
      const before = await heldBytes();
      kept.push(await timed(recorder, program(disks)));
      const { trace, time } = kept.at(-1);
      const events = Number(trace.lastPosition);
      const bytes = ((await heldBytes()) - before) / events;
      report(
        `${name}, ${disks} disks in ${(time / 1000).toFixed(1)} s: each event`,
        `${((time * 1000) / events).toFixed(2)} µs, ${bytes.toFixed(1)} bytes`,
        kind === 'classic' ? 'flat, 32 bytes' : 'flat',
      );
    }
    const record = async (source) => (await timed(recorder, source)).trace;
    const ratios = [];
    for (let round = 0; round < 3; round++) {
      const { time } = await timed(recorder, program(13));
      ratios.push(time / (await bareTracers[language](program(13), record)));
    }
    recorder.close();
    report(`${name}: recording over a bare tracer`, `${median(ratios).toFixed(2)} times`, '3');
  });
}

for (const [extension, programs] of Object.entries(runaways)) {
  test(`stopping .${extension} programs`, () => {
    const folder = mkdtempSync(join(tmpdir(), 'unwind-'));
    const file = join(folder, `runaway.${extension}`);
    for (const [name, source] of Object.entries(programs)) {
      writeFileSync(file, source);
      const start = performance.now();
      const command = ['dist/cli/unwind.js', 'trace', file, '--json'];
      const { stdout } = spawnSync(process.execPath, command, { maxBuffer: Infinity });
      const seconds = (performance.now() - start) / 1000;
      const { stopped, error } = JSON.parse(stdout);
      report(`unwind trace, ${name} (${stopped ?? error.type})`, `${seconds.toFixed(1)} s`, '10 s');
    }
    rmSync(folder, { recursive: true });
  });
}
