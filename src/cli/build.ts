import { Command } from 'commander';
import { readCourse } from '../lib/lesson/node/read-course';
import { formatProblem } from '../lib/lesson/problem';
import { counted } from '../lib/trace/format';
import { renderSite } from './render-site';
import { writeSite } from './write-site';

async function build(folder: string, { out }: { out: string }): Promise<void> {
  const course = await readCourse(folder);
  for (const problem of course.problems) console.error(formatProblem(problem));
  const errors = course.problems.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) {
    throw new Error(`${counted(errors.length, 'error')}, so nothing was written to ${out}.`);
  }
  writeSite(out, await renderSite(course));
  console.log(`Wrote ${counted(course.lessons.length, 'lesson')} to ${out}.`);
}

export const buildCommand = new Command('build')
  .description('write a folder of lessons as a static site')
  .argument('<folder>', 'the folder that holds the lessons')
  .requiredOption('--out <site>', 'the folder to write the site to')
  .showHelpAfterError()
  .action(build);
