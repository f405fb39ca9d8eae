import { defineConfig } from '@playwright/test';
import { findBrowser } from './src/tools/find-browser.js';

export default defineConfig({
  testDir: 'tests/browser',
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  fullyParallel: true,
  reporter: 'list',
  forbidOnly: true,
  projects: [
    { name: 'quick', grepInvert: /@slow/ },
    { name: 'slow', grep: /@slow/ },
  ],
  use: {
    viewport: { width: 1366, height: 680 },
    actionTimeout: 15_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // Emulating a graphics card costs more than drawing without one.
        '--disable-gpu',
        // Each new window would load two pages for its address bar, at a second for each test.
        '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      ],
    },
  },
});
