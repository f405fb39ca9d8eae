import { beforeAll, expect, test } from 'vitest';
import { readCourse } from '$lib/lesson/node/read-course';
import { formatProblem } from '$lib/lesson/problem';

let course;
beforeAll(async () => {
  course = await readCourse('content');
});

test('our own lessons draw no error and no warning', () => {
  expect(course.problems.map(formatProblem)).toEqual([]);
});

test.each(['hanoi-roles', 'hanoi-call-stack'])('%s makes 2^n - 1 moves at each size', (slug) => {
  const { lesson, runs } = course.lessons.find(({ lesson }) => lesson.slug === slug);
  expect(lesson.stage.run.size).toBe(3);
  expect(runs.map(({ overlay }) => overlay.moves.length)).toEqual([1, 3, 7, 15, 31, 63, 127, 255]);
});
