// Runs Ruff's linter on the source and the tests, and Pyright on the source.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { checkedPythonFiles } from './python-files.js';

const RULES = ['E4', 'E7', 'E9', 'F', 'W', 'B', 'I', 'UP', 'SIM'];

/** Pyright infers a missing return type without complaint, so Ruff is the one to ask for it. */
const ANNOTATION_RULES = ['ANN0', 'ANN2'];

/**
 * @param {string[]} files
 * @param {string[]} select
 * @returns {void}
 */
function lint(files, select) {
  const settings = { 'line-length': 100, 'target-version': 'py314', lint: { select } };
  const ruff = new Workspace(settings, PositionEncoding.Utf16);
  for (const file of files) {
    /** @type {import('@astral-sh/ruff-wasm-nodejs').Diagnostic[]} */
    const diagnostics = ruff.check(readFileSync(file, 'utf8'));
    for (const { code, message, start_location: start } of diagnostics) {
      console.error(`${file}:${start.row}:${start.column}: ${code} ${message}`);
      process.exitCode = 1;
    }
  }
}

/**
 * @param {string[]} files
 * @returns {void}
 */
function checkTypes(files) {
  // Given no file, Pyright would take every one that it finds.
  if (files.length === 0) return;
  const pyright = createRequire(import.meta.url).resolve('pyright/index.js');
  const { status } = spawnSync(process.execPath, [pyright, '--warnings', ...files], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}

const { source, tests } = checkedPythonFiles();
lint(source, [...RULES, ...ANNOTATION_RULES]);
lint(tests, RULES);
checkTypes(source);
