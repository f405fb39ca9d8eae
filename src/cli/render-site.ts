import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Server, SSRManifest } from '@sveltejs/kit';
import { globSync } from 'tinyglobby';
import type { Course } from '../lib/lesson/lesson';
import { pagesOf } from './pages';
import type { SiteFiles } from './write-site';

interface CompiledApp {
  Server: typeof Server;
  manifest: SSRManifest;
}

/** The whole site, in memory. The app is compiled after this command, so it is loaded by path. */
export async function renderSite(course: Course): Promise<SiteFiles> {
  const entry = createRequire(import.meta.url).resolve('#dist/app/index.js');
  const app: CompiledApp = await import(/* @vite-ignore */ pathToFileURL(entry).href);
  const server = new app.Server(app.manifest);
  await server.init({ env: {} });

  const files: SiteFiles = new Map();
  const client = join(dirname(entry), 'client');
  for (const path of globSync('**', { cwd: client, dot: true, ignore: ['.vite'] })) {
    files.set(path, readFileSync(join(client, path)));
  }
  for (const page of pagesOf(course)) {
    const response = await server.respond(new Request(`http://localhost${page}`), {
      platform: { course },
      getClientAddress: () => '127.0.0.1',
    });
    if (!response.ok) throw new Error(`The page ${page} failed with status ${response.status}.`);
    const path = decodeURIComponent(page.replace(/\/$/, '/index.html').slice(1));
    files.set(path, new Uint8Array(await response.arrayBuffer()));
  }
  return files;
}
