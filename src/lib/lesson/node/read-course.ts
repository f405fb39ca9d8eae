import { homedir } from 'node:os';
import { join } from 'node:path';
import { compileCourse, type CourseOptions } from '../compile-course';
import type { Course } from '../lesson';
import { CachedRecorder } from './cached-recorder';
import { filesIn } from './course-folder';
import { contentsOf, type Contents } from './find-lessons';

export interface ReadOptions extends Pick<CourseOptions, 'onlesson' | 'compile'> {
  cache?: string;
}

/** Never inside the installed package, nor among the teacher's files. */
function usualCache(): string {
  const { UNWIND_CACHE, XDG_CACHE_HOME } = process.env;
  return UNWIND_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'unwind');
}

async function read(
  folder: string,
  { cache = usualCache(), ...options }: ReadOptions,
): Promise<Course> {
  const refusal = (message: string): Course => ({
    title: '',
    summary: '',
    lessons: [],
    problems: [{ severity: 'error', file: folder, line: 1, message }],
  });
  let contents: Contents;
  try {
    contents = contentsOf(folder);
  } catch (error) {
    return refusal((error as Error).message);
  }
  const { root, files, plan, slugs, problems } = contents;
  if (files.length === 0) {
    return refusal('This folder has no lessons. A lesson is NAME/lesson.md or NAME.md.');
  }

  const recorder = new CachedRecorder(cache);
  try {
    const host = { ...filesIn(root), record: recorder.record.bind(recorder) };
    const course = await compileCourse(files, host, { ...options, plan, slugs });
    return { ...course, problems: [...problems, ...course.problems] };
  } finally {
    recorder.close();
  }
}

let latest: Promise<unknown> = Promise.resolve();

/**
 * Compiles every lesson in a folder; an author's mistakes come back as problems. Calls take turns,
 * so that the second finds what the first has recorded and starts no Python of its own.
 */
export function readCourse(folder: string, options: ReadOptions = {}): Promise<Course> {
  const course = latest.then(() => read(folder, options));
  latest = course.catch(() => {});
  return course;
}
