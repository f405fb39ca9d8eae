import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals }) => {
  const lessons = locals.course.lessons.map(({ lesson }) => lesson);
  return {
    cards: lessons.map(({ slug, title, summary }) => ({ slug, title, summary })),
    demo: lessons.find(({ stage }) => stage?.run.overlay)?.stage ?? null,
  };
};
