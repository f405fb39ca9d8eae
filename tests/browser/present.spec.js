import { expect, open, slow, stageOf, test } from './site.js';

async function present(page, address) {
  await page.addInitScript(() => (Element.prototype.requestFullscreen = () => Promise.reject()));
  const stage = await open(page, address);
  await stage.press('Present');
  await stage.button('Forward').waitFor();
  return stage;
}

test(
  'a clicker alone drives a lesson, also once the network has gone',
  slow,
  async ({ page, context }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    const stage = await present(page, 'lessons/hanoi-roles/');
    const answers = page.getByRole('group', { name: 'Answers' });
    while (!(await answers.count())) await page.keyboard.press('PageDown');
    await expect(stage.pegs).toContainText('[1 2] [ ] [ ]');
    await expect(page).toHaveURL(/beat=\d.*n=2/);
    await page.reload({ waitUntil: 'networkidle' });
    await expect(answers).not.toContainText('(right)');
    await context.setOffline(true);

    await page.keyboard.press('PageDown');
    await expect(page.getByText('The answer is')).toContainText('A → B');
    await page.keyboard.press('.');
    await expect(stage.button('Show the screen again')).toBeVisible();
    await page.keyboard.press('PageUp');
    await page.keyboard.press('PageUp');
    await expect(answers).not.toContainText('(right)');

    while (!(await page.getByText('Each press is one step').count())) {
      await page.keyboard.press('PageDown');
      expect(await page.getByRole('alert').count()).toBe(0);
    }
    await page.keyboard.press('PageDown');
    await expect.poll(stage.calls).toEqual(['f(3,A,B,C)']);
  },
);

test('the presenter window agrees both ways, with no frames drawn, and has the answer', async ({
  page,
  context,
}) => {
  await context.addInitScript(() => (window.requestAnimationFrame = () => 0));
  const screen = await present(page, 'lessons/hanoi-roles/?n=2&step=1');
  const [popup] = await Promise.all([page.waitForEvent('popup'), screen.press('Presenter window')]);
  const notes = stageOf(popup);
  await expect(notes.region('Presenter notes')).toContainText(/Next.*Aim/s);
  while (!(await popup.getByRole('heading', { name: 'Answer' }).count()))
    await popup.keyboard.press('PageDown');
  await expect(notes.region('Presenter notes')).toContainText('A → B');
  await expect(page.getByRole('group', { name: 'Answers' })).toBeVisible();

  await screen.press('More disks');
  await expect(notes.pegs).toContainText('[1 2 3] [ ] [ ]');
  await notes.press('Panels');
  await popup.getByRole('checkbox', { name: /stack/i }).uncheck();
  await expect(screen.region('Call stack')).toHaveCount(0);
});

test('the explorer presents from its address, and gives the class a link to the step', async ({
  page,
}) => {
  await page.goto('explore/?n=5&move=5&present=1');
  const stage = stageOf(page);
  await stage.press('QR code');
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/explore\/\?n=5&move=5$/);
  await expect(stage.frames).toHaveCount(5);
});
