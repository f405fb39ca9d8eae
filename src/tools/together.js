// Runs the named npm scripts at once, since each alone leaves a core idle. It fails if any does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

/**
 * @param {string} script
 * @param {boolean} isLive Only one script prints as it goes, so that outputs do not mix.
 * @returns {Promise<{ script: string, output: Buffer, hasPassed: boolean }>}
 */
async function run(script, isLive) {
  const child = spawn(`npm run -s ${script}`, {
    shell: true,
    stdio: isLive ? 'inherit' : ['ignore', 'pipe', 'pipe'],
  });
  /** @type {Buffer[]} */
  const chunks = [];
  for (const stream of [child.stdout, child.stderr])
    stream?.on('data', (chunk) => chunks.push(chunk));
  const [status] = await once(child, 'close');
  return { script, output: Buffer.concat(chunks), hasPassed: status === 0 };
}

const scripts = process.argv.slice(2);
const results = await Promise.all(scripts.map((script, index) => run(script, index === 0)));
for (const { output } of results) process.stdout.write(output);
for (const { script } of results.filter(({ hasPassed }) => !hasPassed)) {
  console.error(`Failed: npm run ${script}`);
  process.exitCode = 1;
}
