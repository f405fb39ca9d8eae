import runner from '#dist/runners/python.js?download';
import lock from 'pyodide/pyodide-lock.json?download';
import pyodide from 'pyodide/pyodide.asm.wasm?download';
import library from 'pyodide/python_stdlib.zip?download';
import type { Downloads } from '../sandbox/browser/runtime';

export const downloads: Downloads = {
  'runner.js': runner,
  'pyodide.asm.wasm': pyodide,
  'python_stdlib.zip': library,
  'pyodide-lock.json': lock,
};
