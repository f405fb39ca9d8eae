import type { Call, Trace, TraceEvent } from '../../trace/trace';

export function* stepsOf(trace: Trace): Generator<TraceEvent> {
  for (let step = 0n; step <= trace.lastStep; step++) yield trace.event(trace.positionOf(step));
}

/** In the order that they are made. A generator counts each time that it takes the stack. */
export function callsOf(trace: Trace): Call[] {
  return [...stepsOf(trace)].flatMap((event) =>
    event.kind === 'call' || event.kind === 'resume' ? [event.call] : [],
  );
}
