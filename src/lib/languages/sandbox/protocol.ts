import type { Outcome } from '../../trace/tape';
import type { Limits } from '../limits';

/** What to record. Without `call`, the whole file is the run. */
export interface Program {
  source: string;
  stdin?: string;
  /** An expression to record, once the file has been loaded as a module. */
  call?: string;
  /** Variables that `call` can use. */
  bindings?: Record<string, number>;
  /** Functions that get no frame. */
  hidden?: string[];
  /** Functions that get no frame, and whose every call is one step. */
  marked?: string[];
  /** A lower limit on events than the recorder's own. */
  mostEvents?: number;
}

export type RuntimeFiles = Record<string, Uint8Array<ArrayBuffer>>;

export type ToRunner =
  { type: 'boot'; files: RuntimeFiles; limits: Limits } | { type: 'run'; program: Program };

/** `values` is the JSON of the entries that this chunk adds to the tape's table. */
export type FromRunner =
  | { type: 'ready' }
  | { type: 'chunk'; words: Int32Array; values: string }
  | { type: 'end'; outcome: Outcome }
  | { type: 'broken'; message: string };

/** The worker scope that a runner script talks through. */
export interface RunnerScope {
  postMessage(message: FromRunner): void;
  onmessage: ((event: { data: ToRunner }) => void) | null;
}
