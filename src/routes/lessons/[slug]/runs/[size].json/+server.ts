import { error, json } from '@sveltejs/kit';
import type { RequestHandler } from './$types';

export const GET: RequestHandler = ({ locals, params }) => {
  const run = locals.course.lessons
    .find(({ lesson }) => lesson.slug === params.slug)
    ?.runs.find(({ size }) => String(size) === params.size);
  return run ? json(run) : error(404, 'This lesson has no run of that size.');
};
