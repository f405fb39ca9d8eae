import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

// What Chromium recommends is half a desktop, of which the tests need only the fonts.
const PACKAGES = '--no-install-recommends chromium-headless-shell fonts-liberation';

const setting = process.env.CHROMIUM_PATH;

if (!findBrowser() && !setting) {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const command =
    isDebian && process.getuid?.() === 0
      ? `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${PACKAGES}`
      : 'playwright install --no-shell chromium';
  console.log(`Installing Chromium: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findBrowser()) {
  console.error(
    setting
      ? `CHROMIUM_PATH is "${setting}", but no program is there. Correct it or unset it.`
      : 'Chromium could not be installed. Install Chromium or Chrome, then put it on PATH or set CHROMIUM_PATH to it.',
  );
  process.exit(1);
}
