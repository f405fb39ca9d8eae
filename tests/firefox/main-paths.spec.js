// Playwright cannot drive a stock Firefox ESR, so Puppeteer does, over WebDriver BiDi.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import which from 'which';
import { linkTo } from '../browser/playground.js';
import { probe } from '../browser/probe.js';
import { listen, serve } from '../browser/site.js';

let browser, site, page, errors;

test.beforeAll(async () => {
  const executablePath = which.sync(process.env.FIREFOX_PATH ?? 'firefox-esr');
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1366, height: 680 },
  });
  site = await serve('build');
});
test.afterAll(() => (site.close(), browser.close()));
test.beforeEach(async () => {
  errors = [];
  page = await browser.newPage();
  // Firefox reports as errors what the sandbox's policy has refused.
  page.on(
    'pageerror',
    ({ message }) => message.startsWith('Content-Security') || errors.push(message),
  );
});
test.afterEach(async () => {
  await page.screenshot({ path: test.info().outputPath('last.png') });
  await page.close();
  expect(errors).toEqual([]);
});

const open = (address) => page.goto(site.url + address);
const press = (name) =>
  page
    .locator(
      `::-p-xpath(//button[not(ancestor::fieldset[@disabled])][normalize-space()="${name}" or @aria-label="${name}"])`,
    )
    .setTimeout(60_000)
    .click();
const sees = (text, selector = 'body') =>
  expect
    .poll(() =>
      page.evaluate((selector) => document.querySelector(selector)?.textContent ?? '', selector),
    )
    .toContain(text);

test('a lesson: stepping, sizes, a question and presenting', async () => {
  await open('lessons/hanoi-roles/?n=2&step=1');
  await press('A → B');
  await sees('That’s right');
  await press('More disks');
  await sees('[1 2 3] [ ] [ ]');
  await press('Next move');
  await sees('[2 3] [ ] [1]');
  await press('Present');
  await sees('Presenter window');
  await page.keyboard.press('PageDown');
  await expect.poll(() => page.evaluate(() => location.search)).toContain('beat=');
});

test('the explorer, its tree and a picture', async () => {
  await open('explore/?n=64&move=12345678901234567891&view=tree');
  await sees('move 12,345,678,901,234,567,891');
  await page.waitForSelector('rect.call');
  await press('Share');
  await press('Pictures');
  await sees('Save as GIF');
});

test('play', async () => {
  await open('play/');
  await page.waitForSelector('main:focus');
  await page.keyboard.type('13123213212313');
  await sees('Solved in 7 moves');
});

test('Python and JavaScript run, and a runaway is explained', async () => {
  const source = `${readFileSync('content/hanoi-roles/hanoi.py', 'utf8')}f(3, "A", "B", "C")`;
  await open(linkTo({ language: 'python', source }));
  await sees('the fewest possible');
  await open(linkTo({ source: 'function f(n) { return f(n) }\nf(1)' }));
  await sees('There is no base case');
});

test('a script in the place of a runner reaches nothing', async () => {
  const heard = [];
  const outside = await listen((request, response) => (heard.push(request.url), response.end()));
  const files = sirv('build', { dev: true });
  const swapped = await listen((request, response) =>
    /assets\/javascript.*\.js$/.test(request.url)
      ? response.end(probe(outside.origin))
      : files(request, response),
  );
  await page.goto(`${swapped.origin}/${linkTo({ source: '1' })}`);
  await sees('reached [] from nowhere');
  expect(heard).toEqual([]);
  [outside, swapped].forEach((server) => server.close());
});

test('an embed in a sandboxed frame', async () => {
  const host = await listen((_, response) =>
    response.setHeader('content-type', 'text/html')
      .end(`<script src="${site.url}embed/unwind-lesson.js"></script>
      <unwind-lesson lesson="hanoi-call-stack"></unwind-lesson><p></p><script>
      const lesson = document.querySelector('unwind-lesson');
      lesson.addEventListener('unwind-step', ({ detail }) => (document.querySelector('p').textContent = 'move ' + detail.move));
      lesson.seek(4)</script>`),
  );
  await page.goto(host.origin);
  await sees('move 1', 'p');
  host.close();
});

test('an exported file', async () => {
  const file = test.info().outputPath('lesson.html');
  execFileSync('node', ['dist/cli/unwind.js', 'export', 'content/counting-moves', '--out', file]);
  await page.goto(pathToFileURL(file).href);
  await press('Next move');
  await sees('move 1 of');
});

test('the author page', async () => {
  await open('author/');
  await press('Insert link');
  await sees('the start', 'article');
});
