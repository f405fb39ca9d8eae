import { jobAround } from '../../subjects/hanoi/puzzle';
import type { Scene } from '../../analysis/scene';
import type { Call } from '../../trace/trace';

const HUES = 8;

export function diskColour(disk: number): string {
  return `var(--hue-${((disk - 1) % HUES) + 1})`;
}

/** A call has the colour of the disk that it is responsible for or, with no puzzle, of its depth. */
export function callColour({ puzzle }: Scene, call: Call): string {
  if (!puzzle) return diskColour(call.depth);
  const disks = jobAround(puzzle, call)?.disks ?? 0;
  return disks > 0 ? diskColour(disks) : 'var(--hue-none)';
}
