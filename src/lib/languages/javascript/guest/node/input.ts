import { request } from '../host';
import { noteInput } from '../output';

/** A browser's text box and a Windows file end their lines differently. */
const text = request.stdin.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
let position = 0;

export const hasInput = (): boolean => position < text.length;

function readUpTo(end: number): string {
  const read = text.slice(position, end);
  position += read.length;
  noteInput(read);
  return read;
}

export const readAll = (): string => readUpTo(text.length);

export function readLine(): string | null {
  if (!hasInput()) return null;
  return readUpTo(text.indexOf('\n', position) + 1 || text.length).replace(/\n$/, '');
}
