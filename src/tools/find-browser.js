import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @returns {string | undefined} Chromium from CHROMIUM_PATH, PATH or Playwright's download. */
export function findBrowser() {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) return which.sync(setting, { nothrow: true }) ?? undefined;
  return [...commands.map((name) => which.sync(name, { nothrow: true })), chromium.executablePath()]
    .filter((path) => path !== null)
    .find((path) => existsSync(path));
}
