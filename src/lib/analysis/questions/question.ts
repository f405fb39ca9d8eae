import type { Sentence } from '../../trace/sentence';
import type { Position } from '../../trace/trace';

/** What can be asked at a step, and what a question is called until it is opened. */
export const askTitles = {
  call: 'Predict the next call',
  move: 'Predict the next move',
  resume: 'Predict who carries on',
  value: 'Predict the result',
  output: 'Predict the output',
  depth: 'Predict the tallest stack',
  moves: 'Predict the number of moves',
  calls: 'Predict the number of calls',
};
export type Ask = keyof typeof askTitles;

export interface Option {
  answer: Sentence;
  /** Why someone might choose it, and what really happens. Null for the right answer. */
  slip: string | null;
  /** The two pegs that choose it. */
  pegs?: [from: number, to: number];
}

export interface Question {
  /** Where it is asked. */
  position: Position;
  prompt: Sentence;
  options: Option[];
  /** The step that shows the answer. */
  settledAt: Position;
}

export type Posed = Omit<Question, 'position'>;
