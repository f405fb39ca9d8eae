import { framed, test } from './hosts.js';
import { linkTo } from './playground.js';
import { expect, open, slow, stageOf } from './site.js';

const frameAt = (page, index = 0) => page.locator('iframe').nth(index).contentFrame();

test('sandboxed embeds are independent, and leave the host alone', async ({ page, site, host }) => {
  await host(
    '<input autofocus>' +
      framed(`${site.url}embed/hanoi-call-stack/`) +
      framed(`${site.url}explore/embed/?n=64&move=1&prose=0`, 'width="320" height="480"') +
      '<div style="height:2000px"></div>' +
      framed(`${site.url}embed/hanoi-roles/?panels=pegs&autoplay=1&speed=8&loop=3-9&theme=dark`),
  );
  const [lesson, explorer, figure] = [0, 1, 2].map((index) => stageOf(frameAt(page, index)));
  const hostState = () => page.evaluate(() => [history.length, scrollY]);
  const before = await hostState();
  await expect(figure.pegs).toContainText('[3] [2] [1]');
  await expect(figure.region('Call stack')).toHaveCount(0);
  await expect(page.locator('input')).toBeFocused();

  await expect(lesson.button('Next move')).toBeInViewport({ ratio: 1 });
  await lesson.press('Next move');
  await expect(lesson.pegs).toContainText('[2 3] [ ] [1]');
  await expect(explorer.frames).toHaveCount(64);
  await lesson.press('More disks');
  await expect(lesson.pegs).toContainText('[1 2 3 4]');
  expect(await hostState()).toEqual([before[0], 0]);
  expect(await page.frames()[2].evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test('an embed that is hidden at load is drawn when shown', async ({ page, site, host }) => {
  await host(`<div hidden>${framed(`${site.url}embed/hanoi-roles/?panels=pegs`)}</div>`);
  await page.locator('div').evaluate((box) => (box.hidden = false));
  await expect(frameAt(page).locator('[data-disk="3"]')).toBeInViewport({ ratio: 1 });
});

test('a wrong parameter is explained in the frame', async ({ page }) => {
  await page.goto('embed/hanoi-roles/?panels=<b>&theme=pink');
  await expect(page.getByRole('alert')).toContainText(/no panel “<b>”.*“theme”/);
});

test('the element sizes itself, and speaks the message API', async ({ page, site, host }) => {
  await host(`<script src="${site.url}embed/unwind-lesson.js"></script>
    <unwind-lesson lesson="hanoi-roles"></unwind-lesson><iframe srcdoc="other"></iframe>
    <script>document.querySelector('unwind-lesson').seek(1, 2)</script>`);
  const stage = stageOf(frameAt(page));
  await stage.press('A → B');
  await expect(page.locator('iframe').first()).toHaveCSS('height', '600px');

  await page
    .frames()[2]
    .evaluate(() => parent[0].postMessage({ unwind: 1, type: 'step', by: 4 }, '*'));
  await page.evaluate(() => document.querySelector('unwind-lesson').step(2));
  await expect(stage.pegs).toContainText('[2] [1] [ ]');
  await page.evaluate(() => document.querySelector('unwind-lesson').step(100));
  const message = (fields) => expect.objectContaining({ unwind: 1, ...fields });
  await expect
    .poll(() => page.evaluate('heard'))
    .toEqual(
      expect.arrayContaining([
        message({ type: 'ready', n: 3, step: 0, lastStep: 21 }),
        message({ type: 'answered', correct: true }),
        message({ type: 'step', step: 3, move: 1, n: 2 }),
        message({ type: 'completed', what: 'run' }),
        { subject: 'lti.frameResize', height: 600 },
      ]),
    );
});

test('in a reveal.js deck it hands the keys back, and pauses when left', async ({
  page,
  site,
  host,
}) => {
  await host(`<link rel="stylesheet" href="/reveal.css"><div class="reveal"><div class="slides">
    <section>First</section>
    <section>${framed(`${site.url}embed/hanoi-call-stack/?prose=0&step=20`, 'width="900" height="600"')}</section>
    <section>Third</section><section>Last</section>
    </div></div><script src="/reveal.js"></script><script>Reveal.initialize({ transition: 'none', minScale: 1, maxScale: 1, height: 620 })</script>`);
  const slide = () => page.evaluate('Reveal.getIndices().h');
  const stage = stageOf(frameAt(page));
  await page.locator('.reveal.ready').waitFor();
  await page.keyboard.press('PageDown');
  await stage.caption.click();
  await page.keyboard.press('PageDown');
  await expect(stage.frames).toHaveCount(0);
  expect(await slide()).toBe(1);
  await page.keyboard.press('PageDown');
  await expect.poll(slide).toBe(2);
  await page.keyboard.press('PageDown');
  await expect.poll(slide).toBe(3);

  await page.evaluate('Reveal.slide(1)');
  await stage.press('Play');
  await expect(stage.caption).toHaveAttribute('aria-live', 'off');
  await page.evaluate('Reveal.slide(0)');
  await expect(frameAt(page).locator('[role=status][aria-live=off]')).toHaveCount(0);
  // Play would also have stopped at the end of the run.
  await expect(frameAt(page).locator('body')).not.toContainText('the run is over');
});

test(
  "a student's program embeds, and the frame says what it needs",
  slow,
  async ({ page, site, host }) => {
    const program = linkTo({ source: 'function f(n) { if (n) f(n - 1) }\nf(2)' }, '&step=2');
    const stage = await open(page, program);
    await stage.press('Share');
    const field = page.getByRole('textbox', { name: 'Embed code' });
    await expect(field).toHaveValue(/embed\/#v=1.*allow-same-origin/);
    await host(await field.inputValue());
    await expect.poll(stageOf(frameAt(page)).calls).toEqual(['f(2)', 'f(1)']);
    // In a page of its own, because the browser reports the refused script as an error.
    const strict = await page.context().newPage();
    await host(framed(site.url + program.replace('#', 'embed/#')), strict);
    await expect(frameAt(strict).getByText('cannot start its interpreter')).toBeVisible();
  },
);
