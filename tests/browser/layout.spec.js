import { expect, open, slow, stageOf, test } from './site.js';

const screens = {
  'small phone': { width: 320, height: 568 },
  phone: { width: 390, height: 800 },
  'old projector': { width: 1024, height: 768 },
  'low window': { width: 900, height: 560 },
  laptop: { width: 1366, height: 680 },
  projector: { width: 1920, height: 1080 },
};

for (const [name, viewport] of Object.entries(screens)) {
  const pace = ['small phone', 'laptop'].includes(name) ? {} : slow;
  test(`${name}: the stage stays in view and nothing scrolls sideways`, pace, async ({ page }) => {
    await page.setViewportSize(viewport);
    const stage = await open(page, 'lessons/hanoi-call-stack/?n=8&step=9');
    await expect(stage.frames).toHaveCount(8);
    await page.getByRole('heading', { name: 'Why the middle move' }).scrollIntoViewIfNeeded();
    for (const part of [
      stage.pegs,
      stage.frames.first(),
      stage.frames.last(),
      ...['Previous step', 'Next step', 'Next move'].map(stage.button),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.98 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    const drawing = await stage.pegs.locator('svg:has([data-disk])').boundingBox();
    expect(drawing.height).toBeGreaterThan(55);
  });
}

test('a deep stack folds on a phone and still lists every call', async ({ page }) => {
  await page.setViewportSize(screens['small phone']);
  const stage = await open(page, 'lessons/hanoi-roles/?n=8&step=9');
  await expect(stage.frames).toHaveCount(8);
  await page.getByRole('button', { name: /more frames/ }).click();
  await expect(stage.frames.getByRole('button')).toHaveCount(8);
});

test('the chosen theme lasts from page to page', async ({ page }) => {
  const stage = await open(page, 'lessons/hanoi-roles/');
  await stage.press('Switch between light and dark');
  await page.goto('./');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('the whole stack fits its panel, even in large type', async ({ page }) => {
  await page.goto('explore/?n=5&move=5&present=1');
  await page.getByRole('button', { name: 'Forward' }).waitFor();
  await expect(stageOf(page).frames.first()).toBeInViewport({ ratio: 0.98 });
});

test('at no width does a line begin with the stop after a formula', async ({ page }) => {
  await open(page, 'lessons/counting-moves/');
  await page.waitForLoadState('networkidle');
  const counts = await page.locator('article').evaluate((article) => {
    const formulas = [...article.querySelectorAll('.katex')].filter(({ nextSibling }) =>
      /^[.,]/.test(nextSibling?.textContent),
    );
    const counts = { stranded: 0, broken: 0 };
    for (let width = 200; width < 440; width += 3) {
      article.style.width = `${width}px`;
      for (const formula of formulas) {
        const stop = new Range();
        stop.setStart(formula.nextSibling, 0);
        stop.setEnd(formula.nextSibling, 1);
        const parts = [...formula.querySelector('.katex-html').children];
        const [first, last] = [parts[0], parts.at(-1)].map((part) => part.getBoundingClientRect());
        if (stop.getBoundingClientRect().left < last.left) counts.stranded++;
        if (last.top > first.top + 15) counts.broken++;
      }
    }
    return counts;
  });
  expect(counts.stranded).toBe(0);
  // A long formula must still be able to wrap.
  expect(counts.broken).toBeGreaterThan(0);
});
