import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const PROGRAMS = fileURLToPath(new URL('../fixtures/released/programs/', import.meta.url));

export function traceWith(command, { program, stdin }) {
  const input = stdin === undefined ? [] : ['--stdin', stdin];
  const { status, stdout } = spawnSync(
    process.execPath,
    [command, 'trace', program, ...input, '--json'],
    { cwd: PROGRAMS, encoding: 'utf8' },
  );
  return { status, json: JSON.parse(stdout) };
}
