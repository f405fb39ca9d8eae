// Makes all that the package ships, unless it is made already. Its output goes to stderr, because
// `npm pack` runs it and keeps stdout for the tarball's name. It may run before anything is installed.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/compiled-from';

const sources = [
  ...['package.json', 'package-lock.json', 'svelte.config.js', 'vite.config.js', 'LICENSE'],
  ...['src', 'static', 'content'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path)),
  ),
].filter((path) => statSync(path).isFile());

const hash = createHash('sha256');
for (const path of sources.sort()) hash.update(path).update(readFileSync(path));
const digest = hash.digest('hex');

const isCurrent = existsSync(STAMP) && readFileSync(STAMP, 'utf8') === digest;
if (!isCurrent || !existsSync('node_modules') || !existsSync('.svelte-kit')) {
  execSync('npm run -s setup && vite build --logLevel warn', { stdio: ['ignore', 2, 2] });
  writeFileSync(STAMP, digest);
}
