import { readFileSync } from 'node:fs';
import { listen, test as base } from './site.js';

/** `host(html)` opens someone else's page, on another origin. It can use /reveal.js and /reveal.css. */
export const test = base.extend({
  host: async ({ page }, use) => {
    let body;
    const server = await listen(({ url }, response) => {
      if (url.startsWith('/reveal.'))
        return response.end(readFileSync(`node_modules/reveal.js/dist${url}`));
      response.setHeader('content-type', 'text/html; charset=utf-8');
      response.end(
        `<!doctype html><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>${body}`,
      );
    });
    await use((html, tab = page) => ((body = html), tab.goto(server.origin)));
    server.close();
  },
});

export const framed = (src, more = 'width="640" height="480"') =>
  `<iframe sandbox="allow-scripts" src="${src}" ${more}></iframe>`;
