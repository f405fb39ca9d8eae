import { gzipSync } from 'node:zlib';
import { sum } from 'd3-array';
import { open, test } from '../browser/site.js';
import { report, spread, timesToPaint } from './measure.js';

for (const slug of ['hanoi-roles', 'hanoi-call-stack']) {
  test(`weight of ${slug}`, async ({ page }) => {
    const bodies = [];
    page.on('response', (response) => {
      if (new URL(response.url()).pathname.endsWith('.js')) bodies.push(response.body());
    });
    await open(page, `lessons/${slug}/`);
    await page.waitForLoadState('networkidle');
    const inline = await page.locator('script:not([src])').allTextContents();
    const bytes = sum([...(await Promise.all(bodies)), ...inline], (body) => gzipSync(body).length);
    report(
      `Gzipped script before the first step, ${slug}`,
      `${(bytes / 1000).toFixed(1)} kB`,
      '100 kB, aim 80',
    );
  });

  test(`stepping ${slug}`, async ({ page }) => {
    await open(page, `lessons/${slug}/?n=8`);
    await page.getByText('move 0 of 255').waitFor();
    const times = await timesToPaint(page, 300, () =>
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'ArrowRight', bubbles: true }),
      ),
    );
    report(`Key to paint at 8 disks, ${slug}`, spread(times), '16 ms');
  });
}
