import { clamp } from '../trace/search';
import { placeOf, positionAt } from '../trace/stepping';
import type { Position, Trace } from '../trace/trace';
import type { Player } from './player.svelte';
import type { View } from './view';

/** How a page lets a stage read and rewrite the query of its URL. */
export interface Address {
  read(): URLSearchParams;
  /** Sets or, for null, removes parameters, without adding to the history. */
  update(changes: Record<string, string | null>): void;
}

export interface Reading<T> {
  value: T;
  /** What was wrong with the address, if the value is only the nearest valid one. */
  complaint: string | null;
}

export function readWhole(
  query: URLSearchParams,
  name: string,
  { least, most, usual }: { least: bigint; most: bigint; usual: bigint },
): Reading<bigint> {
  const text = query.get(name)?.trim();
  if (!text) return { value: usual, complaint: null };
  const asked = /^[-+]?\d{1,400}$/.test(text) ? BigInt(text) : null;
  const value = asked === null ? usual : clamp(asked, least, most);
  if (value === asked) return { value, complaint: null };
  const range = `a whole number from ${least.toLocaleString('en')} to ${most.toLocaleString('en')}`;
  return {
    value,
    complaint: `“${name}” in the address must be ${range}, so this shows ${value.toLocaleString('en')}.`,
  };
}

export function readPosition(query: URLSearchParams, trace: Trace): Reading<Position> {
  const step = readWhole(query, 'step', { least: 0n, most: trace.lastStep, usual: 0n });
  const lines = readWhole(query, 'line', { least: 0n, most: trace.lastPosition, usual: 0n });
  return {
    value: positionAt(trace, { step: step.value, lines: lines.value }),
    complaint: step.complaint ?? lines.complaint,
  };
}

/** Opens the view that the address names, or returns a complaint. */
export function openView(query: URLSearchParams, player: Player, views: View[]): string | null {
  const name = query.get('view');
  if (!name) return null;
  const names = ['code', ...views.map((view) => view.name)];
  if (!names.includes(name)) return `“view” in the address must be one of: ${names.join(', ')}.`;
  player.view = name;
  return null;
}

export function positionParameters(
  trace: Trace,
  position: Position,
): Record<string, string | null> {
  const { step, lines } = placeOf(trace, position);
  return { step: String(step), line: lines > 0n ? String(lines) : null };
}
