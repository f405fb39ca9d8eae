import type { Handle } from '@sveltejs/kit';

const readContent =
  import.meta.env.DEV &&
  (await import('$lib/lesson/node/live-course')).liveCourse(
    process.env.UNWIND_CONTENT ?? 'content',
  );

/** The command hands over a compiled course; Vite's development server reads it for each request. */
export const handle: Handle = async ({ event, resolve }) => {
  event.locals.course = readContent ? await readContent() : event.platform!.course;
  return resolve(event);
};
