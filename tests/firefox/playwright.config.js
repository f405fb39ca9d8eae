export default {
  testDir: '.',
  timeout: 120_000,
  expect: { timeout: 40_000 },
  workers: 1,
  reporter: 'list',
};
