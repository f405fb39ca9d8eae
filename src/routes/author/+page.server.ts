import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals }) => ({
  slugs: locals.course.lessons.map(({ lesson }) => lesson.slug),
});
