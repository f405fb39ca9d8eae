import { formatCall, plainNotation, shorten } from './format';
import type { Call, Position } from './trace';

export interface Finding {
  title: string;
  /** Plain sentences for a beginner, with code between backticks. */
  detail: string;
  line: number | null;
  /** The step that shows it. */
  position?: Position;
  /** Code to offer to append, for a program with no call. */
  addition?: string;
}

/** A program's own backticks would end the quotation, so they are written as a look-alike. */
export function code(text: string, room = 80): string {
  return `\`${shorten(text.trim().replace(/\s*\n\s*/g, ' '), room).replaceAll('`', 'ˋ')}\``;
}

export function callCode(call: Call): string {
  return code(formatCall(call, plainNotation));
}

export function linesOf(source: string): string[] {
  return source.split(/\r\n?|\n/);
}
