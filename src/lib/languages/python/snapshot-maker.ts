// Runs in the same container as the runner, so that the memory it saves knows of no other host.
import type { RuntimeFiles } from '../sandbox/protocol';
import { bootPyodide } from './boot';

globalThis.onmessage = async ({ data }: { data: { files: RuntimeFiles } }) => {
  const pyodide = await bootPyodide(data.files, true);
  postMessage(pyodide.makeMemorySnapshot());
};
