import type { LessonStage, Run } from '../../lesson/lesson';

/** One of `programs/`, compiled. A classic one lends only its listing; its runs are computed. */
export interface ExplorerProgram {
  title: string;
  summary: string;
  stage: LessonStage;
  runs: Run[];
}

export const variants = ['classic', 'adjacent', 'cyclic', 'four-pegs'] as const;
export type Variant = (typeof variants)[number];

export const notations = { f: 'roles', F: 'states' } as const;
export type NotationName = keyof typeof notations;

export type ExplorerPrograms = Record<
  Exclude<Variant, 'classic'> | 'roles' | 'states',
  ExplorerProgram
>;
