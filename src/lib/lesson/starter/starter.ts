import program from './hanoi.py?raw';
import lesson from './lesson.md?raw';

/** The files of a new lesson, by name. */
export const starter: Record<string, string> = { 'lesson.md': lesson, 'hanoi.py': program };
