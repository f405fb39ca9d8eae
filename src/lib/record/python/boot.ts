import { loadPyodide, type PyodideAPI } from 'pyodide';
import createPyodideModule from 'pyodide/pyodide.asm.mjs';
import type { RuntimeFiles } from '../protocol';

const PAGE_BYTES = 65_536;

/** With growth refused, a memory hog gets a MemoryError instead of the machine's memory. */
function capMemory(mostBytes: number): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > mostBytes)
      throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/** Starts Pyodide from bytes in hand: the container that it runs in has no network and no files. */
export async function bootPyodide(files: RuntimeFiles, memoryBytes: number): Promise<PyodideAPI> {
  capMemory(memoryBytes);
  const handOver = async (url: URL): Promise<unknown> => ({
    ok: true,
    arrayBuffer: async () => files[url.pathname.slice(1)].slice().buffer,
  });
  Object.assign(globalThis, { fetch: handOver });
  WebAssembly.instantiateStreaming = async (response, imports) =>
    WebAssembly.instantiate(await (await response).arrayBuffer(), imports);

  const pyodide = await loadPyodide({
    indexURL: 'unwind:/',
    packageBaseUrl: 'unwind:/',
    lockFileContents: new TextDecoder().decode(files['pyodide-lock.json']),
    createPyodideModule,
    jsglobals: Object.create(null),
    // A fixed seed keeps the order of sets, and so the trace, the same from run to run.
    env: { PYTHONHASHSEED: '0' },
    stdout: () => {},
    stderr: () => {},
  });
  Object.assign(globalThis, { fetch: undefined, WebSocket: undefined });
  return pyodide;
}
