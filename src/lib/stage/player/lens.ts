import type { Sentence } from '../../trace/sentence';
import type { Position } from '../../trace/trace';

/** How the open view changes the rest of the stage, for as long as it is open. */
export interface Lens {
  /** Longer steps than the trace's own. */
  next?(position: Position): Position;
  previous?(position: Position): Position;
  /** Null where the usual caption serves. */
  caption?(position: Position): Sentence | null;
  /** Disks 1 to this one are outlined, and cross together, while they stand on one peg. */
  readonly block?: number;
  /** Disks that the current call may ignore are drawn as part of the floor. */
  showsFloor?: boolean;
}
