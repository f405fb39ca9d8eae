import { easeCubicInOut } from 'd3-ease';
import { scaleBand } from 'd3-scale';
import { curveBasis, line } from 'd3-shape';
import type { Board } from '../hanoi/rules';

export type Point = [x: number, y: number];

export interface PlacedDisk {
  disk: number;
  centre: Point;
  width: number;
}

export interface PegLayout {
  pegX: number[];
  rodTop: number;
  rodWidth: number;
  floor: number;
  diskHeight: number;
  /** Smallest first. */
  place(board: Board): PlacedDisk[];
  /** A curve from the top of one peg to the top of another. */
  arc(from: number, to: number): string;
  /** Evenly timed points along a lift, a crossing and a landing. */
  flight(from: Point, to: Point, disksCarried?: number): Point[];
}

const FLIGHT_POINTS = 30;

export function pegLayout(width: number, height: number, pegs: number, disks: number): PegLayout {
  const band = scaleBand<number>([...Array(pegs).keys()], [0, width]);
  const pegX = band.domain().map((peg) => band(peg)! + band.bandwidth() / 2);
  const rodWidth = Math.max(3, Math.min(9, width / 70));
  const floor = height - rodWidth;
  const sky = Math.max(14, floor * (disks > 5 ? 0.14 : 0.22));
  const diskHeight = Math.min((floor - sky) / (disks + 0.4), Math.max(20, band.bandwidth() * 0.26));
  const rodTop = Math.max(sky, floor - diskHeight * (disks + 1.6));
  const widest = band.bandwidth() * 0.94;
  const narrowest = widest * Math.max(0.2, 1.2 / (disks + 0.6));
  const widthOf = (disk: number): number =>
    narrowest + ((widest - narrowest) * (disk - 1)) / Math.max(1, disks - 1);

  return {
    pegX,
    rodTop,
    rodWidth,
    floor,
    diskHeight,
    place: (board) =>
      board
        .flatMap((tower, peg) =>
          tower.map((disk, index): PlacedDisk => {
            const y = floor - (tower.length - index - 0.5) * diskHeight;
            return { disk, centre: [pegX[peg], y], width: widthOf(disk) };
          }),
        )
        .sort((a, b) => a.disk - b.disk),
    arc(from, to) {
      const [low, high] = [rodTop - 4, Math.max(1, rodTop - sky * 1.1)];
      const lean = (pegX[to] - pegX[from]) * 0.12;
      return line().curve(curveBasis)([
        [pegX[from], low],
        [pegX[from] + lean, high],
        [pegX[to] - lean, high],
        [pegX[to], low],
      ])!;
    },
    flight([x0, y0], [x1, y1], disksCarried = 1) {
      // A tall block stays in the picture, at the price of passing through a rod.
      const lowest = Math.min(y0, y1) - diskHeight;
      const cruise = Math.min(
        lowest,
        Math.max(rodTop - diskHeight * 0.55, (disksCarried - 1) * diskHeight),
      );
      const phase = (time: number, start: number, end: number): number =>
        easeCubicInOut(Math.min(1, Math.max(0, (time - start) / (end - start))));
      return Array.from({ length: FLIGHT_POINTS + 1 }, (_, index) => {
        const time = index / FLIGHT_POINTS;
        return [
          x0 + (x1 - x0) * phase(time, 0.24, 0.76),
          y0 + (cruise - y0) * phase(time, 0, 0.34) + (y1 - cruise) * phase(time, 0.66, 1),
        ];
      });
    },
  };
}
