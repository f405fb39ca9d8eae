import { spawn } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, stageOf, test } from './site.js';

test('in development, saving a lesson updates the page and keeps the step', async ({ page }) => {
  test.slow();
  const course = mkdtempSync(join(tmpdir(), 'unwind-'));
  cpSync('content/hanoi-roles', join(course, 'draft'), { recursive: true });
  const server = spawn('node', ['node_modules/vite/bin/vite.js', 'dev', '--host', '127.0.0.1'], {
    env: { ...process.env, UNWIND_CONTENT: course, NO_COLOR: '1', FORCE_COLOR: undefined },
  });
  try {
    let address;
    for await (const line of createInterface(server.stdout)) {
      address = line.match(/http:\S+/)?.[0];
      if (address) break;
    }
    const stage = stageOf(page);
    await page.goto(`${address}lessons/draft/?step=4`);
    await expect(stage.frames).toHaveCount(3, { timeout: 90_000 });

    appendFileSync(join(course, 'draft/lesson.md'), '\nA new sentence, and $\\oops$.\n');
    await expect(page.locator('article')).toContainText('A new sentence');
    await expect(page.getByRole('alert')).toContainText(/lesson\.md:\d+: warning/);
    await expect(stage.frames).toHaveCount(3);
  } finally {
    server.kill();
    rmSync(course, { recursive: true });
  }
});
