import { error } from '@sveltejs/kit';
import type { PageServerLoad } from './$types';

export const load: PageServerLoad = ({ locals, params }) => {
  const { lessons } = locals.course;
  const index = lessons.findIndex(({ lesson }) => lesson.slug === params.slug);
  if (index < 0) error(404, 'There is no lesson at this address.');

  const [previous, next] = [lessons[index - 1], lessons[index + 1]].map((neighbour) =>
    neighbour ? { slug: neighbour.lesson.slug, title: neighbour.lesson.title } : null,
  );
  return { lesson: lessons[index].lesson, number: index + 1, previous, next };
};
