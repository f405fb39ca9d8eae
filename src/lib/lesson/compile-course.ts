import { compileLesson, type CompiledLesson } from './compile-lesson';
import type { Host, LessonFile } from './host';
import type { Course, Problem } from './lesson';
import { Mistake, Report } from './problem';

const names = new Intl.Collator('en', { numeric: true });

/** By `order`; then lessons without one, by name, with 2 before 10. */
function byReadingOrder(a: CompiledLesson, b: CompiledLesson): number {
  return a.order === b.order ? names.compare(a.lesson.slug, b.lesson.slug) : a.order - b.order;
}

export async function compileCourse(files: LessonFile[], host: Host): Promise<Course> {
  const slugs = new Set(files.map(({ slug }) => slug));
  const taken = new Map<string, string>();
  const lessons: CompiledLesson[] = [];
  const problems: Problem[][] = [];

  for (const file of files) {
    const report = new Report(host.nameOf(file.path));
    try {
      // Names that differ only in case would be one folder on many computers.
      const rival = taken.get(file.slug.toLowerCase());
      if (rival) throw new Mistake(`This lesson has the same name as ${rival}. Rename one.`);
      taken.set(file.slug.toLowerCase(), host.nameOf(file.path));
      const compiled = await compileLesson(file, slugs, host, report);
      if (compiled) lessons.push(compiled);
    } catch (error) {
      report.caught(error);
    }
    problems.push(report.problems.toSorted((a, b) => a.line - b.line));
  }
  return {
    lessons: lessons.sort(byReadingOrder).map(({ lesson, runs }) => ({ lesson, runs })),
    problems: problems.flat(),
  };
}
