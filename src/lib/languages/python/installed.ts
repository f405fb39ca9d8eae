import type { InstalledFiles } from '../sandbox/node/runtime';

export const installed: InstalledFiles = {
  'pyodide.asm.wasm': 'pyodide/pyodide.asm.wasm',
  'python_stdlib.zip': 'pyodide/python_stdlib.zip',
  'pyodide-lock.json': 'pyodide/pyodide-lock.json',
  'python.snapshot': '#dist/snapshot/python.snapshot',
};
