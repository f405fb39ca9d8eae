// Runs before anything is installed, so it imports only from Node.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
const lock = JSON.parse(readFileSync('package-lock.json', 'utf8'));

const isMissing = Object.entries(lock.packages).some(([folder, { version, optional }]) => {
  if (folder === '' || optional) return false;
  const manifest = `${folder}/package.json`;
  return !existsSync(manifest) || JSON.parse(readFileSync(manifest, 'utf8')).version !== version;
});

if (isMissing) {
  console.log('Installing packages…');
  execSync('npm ci --include=dev --ignore-scripts --dry-run=false --loglevel=warn', {
    stdio: 'inherit',
  });
}
