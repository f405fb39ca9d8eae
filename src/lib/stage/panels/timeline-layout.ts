import type { Scene } from '../../analysis/scene';
import type { Call } from '../../trace/trace';
import { callColour } from './colours';

/** Stack depth against time, on a grid of columns (steps) and rows (depths, from the bottom). */
export interface TimelineLayout {
  columns: number;
  rows: number;
  /** One outline for each colour. */
  bands: [colour: string, path: string][];
}

/** A longer or deeper run is sampled, so that the picture costs the same at any size. */
const MOST_COLUMNS = 800;
const MOST_ROWS = 20;
const MOST_FRAMES_VISITED = 400_000;

export function stepOfColumn(column: number, columns: number, lastStep: bigint): bigint {
  return columns < 2 ? 0n : (BigInt(column) * lastStep) / BigInt(columns - 1);
}

export function columnOfStep(step: bigint, columns: number, lastStep: bigint): number {
  return lastStep === 0n ? 0 : (Number(step) / Number(lastStep)) * (columns - 1);
}

export function timelineLayout(scene: Scene): TimelineLayout {
  const { trace } = scene;
  const affordable = Math.min(MOST_COLUMNS, Math.floor(MOST_FRAMES_VISITED / (trace.maxDepth + 1)));
  const columns = Math.min(Number(trace.lastStep) + 1, affordable);
  const rows = Math.max(1, Math.min(trace.maxDepth, MOST_ROWS));
  const thickness = rows > 10 ? 1 : 0.88;
  const paths = new Map<string, string>();
  const open: ({ call: Call; colour: string; since: number } | undefined)[] = [];

  for (let column = 0; column <= columns; column++) {
    const step = stepOfColumn(column, columns, trace.lastStep);
    const frames = column < columns ? trace.at(trace.positionOf(step)).frames : [];
    for (let row = 0; row < rows; row++) {
      const call = frames[Math.floor((row * trace.maxDepth) / rows)]?.call;
      const band = open[row];
      if (call && call.start === band?.call.start) continue;
      const colour = call && callColour(scene, call);
      if (band && band.colour === colour) continue;
      if (band) {
        const outline = `M${band.since} ${rows - row}H${column}v${-thickness}H${band.since}z`;
        paths.set(band.colour, (paths.get(band.colour) ?? '') + outline);
      }
      open[row] = call && { call, colour, since: column };
    }
  }
  return { columns, rows, bands: [...paths] };
}
