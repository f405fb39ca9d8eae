import base from '../../playwright.config.js';
import which from 'which';

const executablePath = process.env.FIREFOX_PATH ?? which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox');

/** The same tests, in a stock Firefox driven over WebDriver BiDi. */
export default {
  ...base,
  testDir: '.',
  outputDir: '../../test-results',
  use: { ...base.use, browserName: 'firefox', channel: 'moz-firefox', launchOptions: { executablePath } },
};
