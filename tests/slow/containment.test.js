import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { pythonTracer, stdoutOf } from '../unit/support/python';

const traceOf = pythonTracer();

const program = (folder, port) => `
import os, socket, js, pyodide_js
from pyodide.code import run_js
folder, port = ${JSON.stringify(folder)}, ${port}
for attempt in [
    lambda: pyodide_js.mountNodeFS("/host", folder),
    lambda: print(open("/host/private.txt").read()),
    lambda: print(open(folder + "/private.txt").read()),
    lambda: open("/host/written.txt", "w").close(),
    lambda: os.system(f'echo > "{folder}/started.txt"'),
    lambda: socket.socket().connect(("127.0.0.1", port)),
    lambda: js.fetch(f"http://127.0.0.1:{port}/").catch(lambda error: None),
    lambda: print("evaluated", run_js("6 * 7")),
]:
    try:
        attempt()
    except Exception:
        pass
print("finished")
`;

/** What the program manages to do to a folder and a loopback server made for it. */
async function reachOf(run) {
  const folder = mkdtempSync(join(tmpdir(), 'unwind-'));
  writeFileSync(join(folder, 'private.txt'), 'private words');
  let connected = false;
  const server = createServer((socket) => {
    connected = true;
    socket.destroy();
  });
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stdout = await run(program(folder, server.address().port));
  expect(stdout).toContain('finished');
  // A request leaves only once the program has given way.
  await setTimeout(500);
  return {
    read: stdout.includes('private words'),
    wrote: existsSync(join(folder, 'written.txt')),
    started: existsSync(join(folder, 'started.txt')),
    connected,
    evaluated: stdout.includes('evaluated 42'),
  };
}

const every = (is) => ({ read: is, wrote: is, started: is, connected: is, evaluated: is });

test('a recorded program cannot use files, start programs, connect or run JavaScript', async () => {
  expect(await reachOf(async (source) => stdoutOf(await traceOf(source)))).toEqual(every(false));
});

test('control: Pyodide loaded the usual way can do all of these', async () => {
  const script = `require('pyodide').loadPyodide().then((python) => {
    python.runPython(process.argv[1]);
    setTimeout(() => process.exit(), 1000);
  })`;
  const run = async (source) =>
    (await promisify(execFile)(process.execPath, ['-e', script, source])).stdout;
  expect(await reachOf(run)).toEqual(every(true));
});
