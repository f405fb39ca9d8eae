import { clamp } from './search';
import type { Position, Trace } from './trace';

/** Each function gives the position that it was given when there is nowhere to go. */

export function next(trace: Trace, position: Position, byLine: boolean): Position {
  if (position === trace.lastPosition) return position;
  return byLine ? position + 1n : trace.positionOf(trace.stepAt(position) + 1n);
}

export function previous(trace: Trace, position: Position, byLine: boolean): Position {
  if (position === 0n) return position;
  return byLine ? position - 1n : trace.positionOf(trace.stepAt(position - 1n));
}

/** The next step, except that a call is run to its end. */
export function over(trace: Trace, position: Position, byLine: boolean): Position {
  const event = trace.event(next(trace, position, byLine));
  const isEntry = event.kind === 'call' || event.kind === 'resume';
  return isEntry ? (event.call.end ?? trace.lastPosition) : event.position;
}

export function out(trace: Trace, position: Position): Position {
  const { frame } = trace.event(position);
  return frame.depth === 0 ? position : (frame.end ?? trace.lastPosition);
}

/** A position as links store it. Counting steps first keeps a link right if lines are recounted. */
export interface Place {
  step: bigint;
  lines: bigint;
}

export function placeOf(trace: Trace, position: Position): Place {
  const step = trace.stepAt(position);
  return { step, lines: position - trace.positionOf(step) };
}

/** The nearest position to a place that the run really has. */
export function positionAt(trace: Trace, { step, lines }: Place): Position {
  if (step < 0n) return 0n;
  if (step >= trace.lastStep) return trace.lastPosition;
  const start = trace.positionOf(step);
  return clamp(start + lines, start, trace.positionOf(step + 1n) - 1n);
}
