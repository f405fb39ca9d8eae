import config from '../../playwright.config.js';
import { findBrowser } from '../../src/tools/find-browser.js';

const executablePath = findBrowser({ prefersShell: false });

export default {
  ...config,
  testDir: '.',
  testMatch: '*.bench.js',
  timeout: 600_000,
  workers: 1,
  projects: undefined,
  use: { ...config.use, launchOptions: { ...config.use.launchOptions, executablePath } },
};
