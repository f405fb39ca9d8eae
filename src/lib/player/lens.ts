import type { Snippet } from 'svelte';
import type { Sentence } from '../trace/describer';
import type { Position } from '../trace/trace';

/** How the open view changes the rest of the stage, for as long as it is open. */
export interface Lens {
  /** Longer steps than the trace's own. */
  next?(position: Position): Position;
  previous?(position: Position): Position;
  /** Null where the usual caption serves. */
  caption?(position: Position): Sentence | null;
  /** Drawn instead of the usual picture of the pegs. */
  pegs?: Snippet;
}
