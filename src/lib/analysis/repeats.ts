import { formatCall, plainNotation } from '../trace/format';
import { callsOf } from '../trace/moment';
import type { Call, Position, Trace } from '../trace/trace';

const MOST_CALLS_SURVEYED = 20_000;

export interface Repeats {
  /** Whether the same function was called with the same arguments before. */
  has(call: Call): boolean;
  calls: number;
  repeated: number;
  /** False if the counts cover only the opening of the run. */
  isWhole: boolean;
}

export function repeatsIn(trace: Trace): Repeats {
  const signature = (call: Call): string => formatCall(call, plainNotation, 200);
  // Objects can differ in ways that their written form does not show.
  const isPlain = (call: Call): boolean =>
    call.args.length > 0 && !call.resumed && !signature(call).includes('…');
  const firstStarts = new Map<string, Position>();
  const has = (call: Call): boolean =>
    (firstStarts.get(signature(call)) ?? call.start) < call.start;
  let calls = 0;
  let repeated = 0;
  for (const call of callsOf(trace)) {
    if (++calls > MOST_CALLS_SURVEYED) return { has, calls: calls - 1, repeated, isWhole: false };
    if (has(call)) repeated++;
    else if (isPlain(call)) firstStarts.set(signature(call), call.start);
  }
  return { has, calls, repeated, isWhole: true };
}
