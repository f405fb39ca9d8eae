import { resolve } from 'node:path';
import { compileCourse } from '../compile-course';
import type { LessonFile } from '../host';
import type { Course } from '../lesson';
import { CachedRecorder } from './cached-recorder';
import { filesIn, lessonsIn } from './course-folder';

const folderFaults: Record<string, string> = {
  ENOENT: 'There is no such folder.',
  ENOTDIR: 'This is a file. Name the folder that holds the lessons.',
};

async function read(folder: string, cache: string): Promise<Course> {
  const refusal = (message: string): Course => ({
    lessons: [],
    problems: [{ severity: 'error', file: folder, line: 1, message }],
  });
  let files: LessonFile[];
  try {
    files = lessonsIn(folder);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return refusal(folderFaults[code] ?? `The folder cannot be read: ${message}`);
  }
  if (files.length === 0) {
    return refusal('This folder has no lessons. A lesson is NAME/lesson.md or NAME.md.');
  }

  const recorder = new CachedRecorder(cache);
  try {
    return await compileCourse(files, {
      ...filesIn(folder),
      record: (program, language) => recorder.record(program, language),
    });
  } finally {
    recorder.close();
  }
}

let latest: Promise<unknown> = Promise.resolve();

/**
 * Compiles every lesson in a folder; an author's mistakes come back as problems. Calls take turns,
 * so that the second finds what the first has recorded and starts no Python of its own.
 */
export function readCourse(folder: string, cache = resolve('.unwind-cache')): Promise<Course> {
  const course = latest.then(() => read(folder, cache));
  latest = course.catch(() => {});
  return course;
}
