import type { Course } from '../lib/lesson/lesson';

/** Every address that the app must be asked for. One that ends in a slash is a page of HTML. */
export function pagesOf({ lessons }: Course): string[] {
  const page = (path: string): string[] => [path, `${path}__data.json`];
  return [
    ...['/', '/play/', '/explore/', '/playground/'].flatMap(page),
    ...lessons.flatMap(({ lesson, runs }) => {
      const path = `/lessons/${encodeURIComponent(lesson.slug)}/`;
      const sized = runs.filter(({ size }) => size !== null);
      return [...page(path), ...sized.map(({ size }) => `${path}runs/${size}.json`)];
    }),
  ];
}
