import { fork } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type { Runtime } from '../recorder';

const { resolve } = createRequire(import.meta.url);

const permissionFlag = process.allowedNodeEnvironmentFlags.has('--permission')
  ? '--permission'
  : '--experimental-permission';

function nodeRuntime(runner: string, files: Record<string, string>): Runtime {
  return {
    async loadFiles() {
      const read = Object.entries(files).map(async ([name, id]) => [
        name,
        await readFile(resolve(id)),
      ]);
      return Object.fromEntries(await Promise.all(read));
    },
    async open(onMessage, onCrash) {
      const script = await readFile(resolve(runner), 'utf8');
      const entry = resolve('#dist/cli/child.js');
      const child = fork(entry, {
        execArgv: [
          '--disallow-code-generation-from-strings',
          permissionFlag,
          `--allow-fs-read=${dirname(entry)}`,
          '--allow-worker',
        ],
        env: {},
        serialization: 'advanced',
        stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      });
      child.on('message', onMessage);
      child.on('error', (error) => onCrash(error.message));
      child.on('exit', (code, signal) => onCrash(`its process ended (${signal ?? code}).`));
      child.send({ type: 'script', script });
      return { post: (message) => child.send(message), close: () => child.kill('SIGKILL') };
    },
  };
}

export const pythonRuntime = nodeRuntime('#dist/runners/python.js', {
  'pyodide.asm.wasm': 'pyodide/pyodide.asm.wasm',
  'python_stdlib.zip': 'pyodide/python_stdlib.zip',
  'pyodide-lock.json': 'pyodide/pyodide-lock.json',
  'python.snapshot': '#dist/snapshot/python.snapshot',
});

export const javascriptRuntime = nodeRuntime('#dist/runners/javascript.js', {
  'quickjs.wasm': '@jitl/quickjs-ng-wasmfile-release-sync/wasm',
});

export const runtimes: Record<'python' | 'javascript', Runtime> = {
  python: pythonRuntime,
  javascript: javascriptRuntime,
};

/** Changes whenever the recorder does, so that a cache can tell when its tapes are out of date. */
export async function recorderSource(): Promise<string> {
  const scripts = Object.keys(runtimes).map((name) =>
    readFile(resolve(`#dist/runners/${name}.js`), 'utf8'),
  );
  return (await Promise.all(scripts)).join('');
}
