import { open, test } from '../browser/site.js';
import { report } from './measure.js';

const SECONDS = 12;

for (const address of ['lessons/hanoi-call-stack/?n=5', 'explore/?n=64&view=tree']) {
  test(`playing ${address}`, async ({ page }) => {
    const stage = await open(page, address);
    await page.waitForLoadState('networkidle');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await stage.press('Play');
    const gaps = await page.evaluate(async (seconds) => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1) - times[0] < seconds * 1000)
        times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    }, SECONDS);
    const late = gaps.filter((gap) => gap > 25).length;
    report(
      `Play at 4× slowdown, ${address}`,
      `${(gaps.length / SECONDS).toFixed(1)} a second, ${late} late`,
      '60',
    );
  });
}
