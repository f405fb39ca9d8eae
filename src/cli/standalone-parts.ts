import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The scripts and styles of embeds and exported files, by name. */
export function standaloneParts(): Record<string, string> {
  const file = createRequire(import.meta.url).resolve('#dist/standalone.json');
  return JSON.parse(readFileSync(file, 'utf8'));
}
