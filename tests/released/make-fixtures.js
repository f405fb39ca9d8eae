import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { chromium } from '@playwright/test';
import config from '../../playwright.config.js';
import { openPlayground } from '../browser/playground.js';
import { serve, stageOf } from '../browser/site.js';
import { momentOn } from './moment.js';
import * as samples from './samples.js';
import { PROGRAMS, traceWith } from './trace.js';

const SETTLE_MS = 400;
const MOST_LOOKS = 150;

const [checkout, folder] = process.argv.slice(2);
if (!folder) refuse('Usage: node tests/released/make-fixtures.js BUILT_CHECKOUT FOLDER');
const files = { addresses: join(folder, 'addresses.json'), traces: join(folder, 'traces.json') };
for (const file of Object.values(files)) {
  if (existsSync(file)) refuse(`${file} exists. What a release made is never made again.`);
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}

async function inNewPage(use) {
  const page = await browser.newPage({ baseURL: site.url, viewport: config.use.viewport });
  page.setDefaultTimeout(60_000);
  try {
    return await use(page);
  } finally {
    await page.close();
  }
}

/** A page is first drawn at step 0, so a moment counts only once it has moved on and settled. */
function momentAt(address) {
  return inNewPage(async (page) => {
    await page.goto(address, { waitUntil: 'networkidle' });
    await stageOf(page).region('Call stack').waitFor();
    for (let look = 0, earlier; look < MOST_LOOKS; look++) {
      const moment = await momentOn(page);
      const hasBegun = moment.calls.length > 0 || moment.output;
      if (hasBegun && isDeepStrictEqual(moment, earlier)) return moment;
      earlier = moment;
      await page.waitForTimeout(SETTLE_MS);
    }
    throw new Error(`${address} settles on no moment past the start.`);
  });
}

async function run(page, { program, correct }) {
  const playground = await openPlayground(page);
  await page.getByLabel('Language').selectOption(program.endsWith('.py') ? 'python' : 'javascript');
  await playground.editor.fill(readFileSync(join(PROGRAMS, program), 'utf8'));
  if (samples.inputs[program]) await page.getByLabel(/^\s*Input/).fill(samples.inputs[program]);
  await playground.run();
  await playground.region('Call stack').waitFor();
  await correct?.(page);
}

/** The version and the packed contents of the link that Share offers. */
async function sharedFragment(page) {
  await stageOf(page).press('Share');
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  return link.match(/#v=\d+&(code|lesson)=[\w-]+/)[0];
}

async function linksTo(path, sample, prepare) {
  const fragment = await inNewPage(async (page) => {
    await run(page, sample);
    await prepare?.(page);
    return sharedFragment(page);
  });
  return sample.places.map((place) => ({
    name: [sample.program, sample.corrected, place || 'no step'].filter(Boolean).join(', '),
    address: path + fragment + (place && `&${place}`),
  }));
}

async function makeLesson(page) {
  await stageOf(page).press('Make a lesson');
  await page.locator('article h1').waitFor();
}

async function inTurn(items, make) {
  const made = [];
  for (const item of items) made.push(await make(item));
  return made.flat();
}

async function recordAddresses() {
  const groups = {
    ...Object.fromEntries(
      Object.entries(samples.addresses).map(([group, addresses]) => [
        group,
        addresses.map((address) => ({ address })),
      ]),
    ),
    'program links': await inTurn(samples.programLinks, (link) => linksTo('playground/', link)),
    'program embeds': await inTurn(samples.programEmbeds, (link) =>
      linksTo('playground/embed/', link),
    ),
    'lesson links': await linksTo('author/', samples.lessonLink, makeLesson),
  };
  for (const entry of Object.values(groups).flat()) entry.moment = await momentAt(entry.address);
  return groups;
}

function recordTraces() {
  const command = resolve(checkout, 'dist/cli/unwind.js');
  return readdirSync(PROGRAMS).map((program) => {
    const sample = { program, stdin: samples.inputs[program] };
    return { ...sample, ...traceWith(command, sample) };
  });
}

const site = await serve(join(checkout, 'build'));
const browser = await chromium.launch(config.use.launchOptions);
try {
  const fixtures = { addresses: await recordAddresses(), traces: recordTraces() };
  mkdirSync(folder, { recursive: true });
  for (const [name, file] of Object.entries(files)) {
    writeFileSync(file, `${JSON.stringify(fixtures[name], null, 2)}\n`, { flag: 'wx' });
  }
} finally {
  await browser.close();
  site.close();
}
