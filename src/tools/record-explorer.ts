// The explorer's programs are recorded once, here, so that no course has to record them again.
import { writeFileSync } from 'node:fs';
import { readCourse } from '../lib/lesson/node/read-course';
import { formatProblem } from '../lib/lesson/problem';

const { lessons, problems } = await readCourse('src/lib/features/explorer/programs');
if (problems.length > 0) throw new Error(problems.map(formatProblem).join('\n'));
const programs = lessons.map(({ lesson: { slug, title, summary, stage }, runs }) => [
  slug,
  { title, summary, stage, runs },
]);
writeFileSync('dist/explorer.json', JSON.stringify(Object.fromEntries(programs)));
