import { dev } from '$app/environment';
import { formatProblem } from '$lib/lesson/problem';
import type { LayoutServerLoad } from './$types';

export const trailingSlash = 'always';

export const load: LayoutServerLoad = ({ locals }) => ({
  problems: dev ? locals.course.problems.map(formatProblem) : [],
});
