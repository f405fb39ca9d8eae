import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const SHELL = 'chromium-headless-shell';
const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * The headless shell opens pages sooner, but benchmarks want the browser that people use.
 * @param {{ prefersShell?: boolean }} options
 * @returns {string | undefined} Chromium from CHROMIUM_PATH, PATH or Playwright's download.
 */
export function findBrowser({ prefersShell = true } = {}) {
  const setting = process.env.CHROMIUM_PATH;
  if (setting) return which.sync(setting, { nothrow: true }) ?? undefined;
  const commands = prefersShell ? [SHELL, ...BROWSERS] : [...BROWSERS, SHELL];
  return [...commands.map((name) => which.sync(name, { nothrow: true })), chromium.executablePath()]
    .filter((path) => path !== null)
    .find((path) => existsSync(path));
}
