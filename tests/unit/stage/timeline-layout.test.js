import { expect, test } from 'vitest';
import { columnOfStep, stepOfColumn, timelineLayout } from '$lib/stage/panels/timeline-layout';
import { hanoiScene } from '../support/scenes';

/** The hues that the outlines paint in each column, from the bottom up. */
function painted({ columns, rows, bands }) {
  const grid = Array.from({ length: columns }, () => []);
  for (const [colour, path] of bands) {
    for (const [, left, bottom, right] of path.matchAll(/M(\d+) (\d+)H(\d+)/g)) {
      for (const column of grid.slice(left, right))
        column[rows - bottom] = Number(colour.match(/\d+/)[0]);
    }
  }
  return grid;
}

/** The disks of each live call after each step: a call, a move or a return. */
function* stacksOf(disks, outer = []) {
  const stack = [...outer, disks];
  yield stack;
  if (disks > 1) yield* stacksOf(disks - 1, stack);
  yield stack;
  if (disks > 1) yield* stacksOf(disks - 1, stack);
  yield outer;
}

test.each([1, 2, 3, 6])('with %i disks, each column is the stack at its step', (disks) => {
  const layout = timelineLayout(hanoiScene(disks));
  expect(layout.rows).toBe(disks);
  expect(painted(layout)).toEqual([[], ...stacksOf(disks)]);
});

test('64 disks are sampled, and the first call spans the picture', () => {
  const layout = timelineLayout(hanoiScene(64));
  expect(layout).toMatchObject({ columns: 800, rows: 20 });
  // There are eight hues, so disk 64 has the last.
  expect(painted(layout).map(([hue]) => hue)).toEqual([
    undefined,
    ...Array(798).fill(8),
    undefined,
  ]);
});

test('columns and steps are in proportion, exactly so at the ends of a huge run', () => {
  const last = 3n * (2n ** 64n - 1n);
  expect([0, 1, 3].map((column) => stepOfColumn(column, 4, last))).toEqual([0n, last / 3n, last]);
  expect([0n, 5n, 10n].map((step) => columnOfStep(step, 101, 10n))).toEqual([0, 50, 100]);
  expect(columnOfStep(last, 800, last)).toBe(799);
});

test('a run of no steps has one place', () => {
  expect([stepOfColumn(0, 1, 0n), columnOfStep(0n, 1, 0n)]).toEqual([0n, 0]);
});
