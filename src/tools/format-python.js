import { readFileSync, writeFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { globSync } from 'tinyglobby';

const ruff = new Workspace({ 'line-length': 100 }, PositionEncoding.Utf16);

for (const file of globSync(['{src,content,tests}/**/*.py', '!tests/fixtures'])) {
  const source = readFileSync(file, 'utf8');
  const formatted = ruff.format(source);
  if (formatted === source) continue;
  if (process.argv.includes('--check')) {
    console.error(`${file} is not formatted. Run: npm run format`);
    process.exitCode = 1;
  } else writeFileSync(file, formatted);
}
