import type { Handle } from '@sveltejs/kit';
import { dev } from '$app/environment';

/** The command hands over a compiled course; the development server reads it for each request. */
export const handle: Handle = async ({ event, resolve }) => {
  if (dev) {
    const { readCourse } = await import('$lib/lesson/node/read-course');
    event.locals.course = await readCourse(process.env.UNWIND_CONTENT ?? 'content');
  } else event.locals.course = event.platform!.course;
  return resolve(event);
};
