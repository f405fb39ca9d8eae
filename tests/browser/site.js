import { once } from 'node:events';
import { createServer } from 'node:http';
import { test as base, expect } from '@playwright/test';
import sirv from 'sirv';

/** Any sub-path must do, so no test is run at the root. */
const SUB_PATH = '/some/course';

export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

/** Serves a built site as a plain static host would. */
export async function serve(folder) {
  const files = sirv(folder, { dev: true });
  const server = await listen((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    files(request, response);
  });
  return { ...server, url: `${server.origin}${SUB_PATH}/` };
}

/** Every test also fails on a script error, a missing file or a request that leaves the site. */
export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright requires the pattern
    async ({}, use) => {
      const site = await serve(process.env.UNWIND_SITE ?? 'build');
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => {
      if (response.status() === 404) faults.push(`missing: ${response.url()}`);
    });
    page.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1') faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export { expect };

/** Leaves a test to `npm run test:full`. */
export const slow = { tag: '@slow' };

/** The parts of a stage, by the names that other programs rely on. */
export function stageOf(page) {
  const region = (name) => page.getByRole('region', { name, exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  const frames = region('Call stack').getByRole('listitem');
  return {
    region,
    button,
    frames,
    pegs: region('Pegs'),
    caption: region('Player').getByRole('status'),
    press: (name) => button(name).click(),
    ready: () => expect(button('Next step')).toBeEnabled(),
    /** Outermost first, without spaces. */
    calls: async () =>
      (await frames.allTextContents()).map((text) => text.replace(/\s/g, '').match(/^.*?\)/)[0]),
  };
}

export async function open(page, address) {
  await page.goto(address);
  const stage = stageOf(page);
  await stage.ready();
  return stage;
}
