import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { test } from './hosts.js';
import { expect, open, slow, stageOf } from './site.js';

async function saved(page, button) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    stageOf(page).press(button),
  ]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test('one file works from disk with no network, and in a sandboxed frame', async ({
  page,
  host,
}) => {
  const stage = await open(page, 'lessons/repair-hanoi/');
  await stage.press('Share');
  await stage.press('Offline file');
  const file = await saved(page, 'Download as one file');

  const requests = [];
  page.on('request', (request) => request.url().startsWith('http') && requests.push(request.url()));
  await open(page, pathToFileURL(file).href);
  await expect(page.getByText(/needs a Python interpreter/).first()).toBeVisible();
  await stage.press('Fewer disks');
  await stage.press('Next move');
  await expect(stage.pegs).toContainText('move 1 of');
  await stage.press('Present');
  await expect(stage.button('Forward')).toBeVisible();
  expect(requests).toEqual([]);

  await host('<iframe sandbox="allow-scripts" width="1000" height="600"></iframe>');
  await page
    .locator('iframe')
    .evaluate((frame, html) => (frame.srcdoc = html), readFileSync(file, 'utf8'));
  const inner = stageOf(page.locator('iframe').contentFrame());
  await inner.press('Next move');
  await expect(inner.pegs).toContainText('move 1 of');
});

test('pictures and a worksheet', slow, async ({ page }) => {
  const stage = await open(page, 'explore/?n=2&move=1');
  await stage.press('Share');
  await stage.press('Pictures');
  const gif = readFileSync(await saved(page, 'Save as GIF'), 'latin1');
  expect(gif).toMatch(/^GIF89a/);
  // Each picture has a control block. Steps 0 to 9 have one each, and a disk in flight has more.
  expect(gif.split('\x21\xf9\x04').length).toBeGreaterThan(11);
  await page.getByLabel('This step’s').selectOption('tree');
  expect(readFileSync(await saved(page, 'Save as PNG'), 'latin1')).toMatch(/^.PNG/);
  expect(readFileSync(await saved(page, 'Save as SVG'), 'utf8')).toMatch(/f\(1, ?B, ?A, ?C\)/);

  await stage.press('Worksheet');
  await page.goto(pathToFileURL(await saved(page, 'Save as HTML')).href);
  const moves = page.locator('.key td', { hasText: /^move/ });
  await expect(moves).toHaveText(['move A → B', 'move A → C', 'move B → C']);
  await expect(page.locator('tr.blank')).toHaveCount(7);
});
