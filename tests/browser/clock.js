import { expect } from './site.js';

/** Hurries a page with an installed clock along, in leaps that are too short to miss a step. */
export function runClockUntil(page, locator, text) {
  return expect
    .poll(
      async () => {
        await page.clock.fastForward(400);
        return locator.textContent();
      },
      { intervals: [0] },
    )
    .toContain(text);
}
