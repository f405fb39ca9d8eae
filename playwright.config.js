import { defineConfig } from '@playwright/test';
import { findBrowser } from './src/tools/find-browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  reporter: 'list',
  forbidOnly: true,
  use: {
    viewport: { width: 1366, height: 680 },
    launchOptions: { executablePath: findBrowser() },
  },
});
