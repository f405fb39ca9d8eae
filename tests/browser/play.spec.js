import { expect, stageOf, test } from './site.js';

test.beforeEach(async ({ page }) => {
  await page.goto('play/');
  await expect(page.locator('main')).toBeFocused();
});

test('disks move by drag, by taps and by keys, and the rules hold', async ({ page }) => {
  const { pegs, press } = stageOf(page);
  const peg = (name) => page.getByRole('button', { name: `Peg ${name},` });
  await peg('A').dragTo(peg('C'));
  await expect(pegs).toContainText('[2 3] [ ] [1]');
  for (const name of 'AC') await peg(name).click();
  await expect(pegs).toContainText(/Not allowed.*smaller/);
  await page.keyboard.type('1232');
  await expect(pegs).toContainText('[3] [1 2] [ ]');
  await press('Undo');
  await press('Hint');
  await expect(pegs).toContainText('Disk 3 must reach C, so disks 1 and 2 must first reach B.');
  await page.keyboard.type('3213212313');
  await expect(pegs).toContainText('Solved in 7 moves, the fewest possible.');
});

test('the student, as the computer, grows the stack', async ({ page }) => {
  const stage = stageOf(page);
  await stage.press('Be the computer');
  await stage.press('Return');
  await expect(stage.region('Your turn')).toContainText('too early');
  await page.getByLabel('Argument b').selectOption('C');
  await page.getByLabel('Argument c').selectOption('B');
  await stage.press('Call');
  await expect.poll(stage.calls).toEqual(['f(2,A,B,C)', 'f(1,A,C,B)']);
});
