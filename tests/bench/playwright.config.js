import config from '../../playwright.config.js';

export default { ...config, testDir: '.', testMatch: '*.bench.js', timeout: 600_000, workers: 1 };
