import javascriptRunner from '#dist/runners/javascript.js?download';
import pythonRunner from '#dist/runners/python.js?download';
import type { Interpreters } from '$lib/features/editor/runner.svelte';
import quickjs from '@jitl/quickjs-ng-wasmfile-release-sync/wasm?download';
import lock from 'pyodide/pyodide-lock.json?download';
import pyodide from 'pyodide/pyodide.asm.wasm?download';
import library from 'pyodide/python_stdlib.zip?download';

export const interpreters: Interpreters = {
  python: {
    'runner.js': pythonRunner,
    'pyodide.asm.wasm': pyodide,
    'python_stdlib.zip': library,
    'pyodide-lock.json': lock,
  },
  javascript: { 'runner.js': javascriptRunner, 'quickjs.wasm': quickjs },
};
