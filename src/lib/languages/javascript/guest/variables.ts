import { UNSET } from '../../../trace/tape';
import { current, isRecording, top, UNRECORDED, type LiveCall } from './frames';
import { changed, indexOf } from './heap';
import { isObject, privateMap, request } from './host';
import { addSet, addText } from './tape';

const { variables } = request;
const names: number[] = [];

function show(frame: LiveCall, id: number, value: number): void {
  if (frame.number !== UNRECORDED)
    addSet(frame.number, (names[id] ??= addText(variables[id].name)), value);
}

export function set(owner: LiveCall, id: number, value: unknown): void {
  (owner.values ??= privateMap()).set(id, value);
  if (!isRecording) return;
  const index = indexOf(value);
  show(owner, id, index);
  if (!owner.caller && owner !== top && current !== top) show(current, id, index);
}

/** A variable whose own call has ended, as in a memoizer, is shown in the call that uses it. */
export function borrow(frame: LiveCall, owner: LiveCall, id: number): void {
  if (isRecording && !owner.caller && owner.values?.has(id))
    show(frame, id, indexOf(owner.values.get(id)));
}

/** Ends a variable of a block, and shows again the one that it hid. */
export function drop(owner: LiveCall, id: number): void {
  const { values } = owner;
  if (!values?.delete(id) || !isRecording) return;
  let outer = variables[id].shadows;
  while (outer !== undefined && !values.has(outer)) outer = variables[outer].shadows;
  show(owner, id, outer === undefined ? UNSET : indexOf(values.get(outer)));
}

export function self(object: unknown): unknown {
  if (current.number > 0 && isObject(object) && object !== globalThis) {
    addSet(current.number, addText('this'), indexOf(object));
  }
  return object;
}

/** A class adds its fields to the object once `super` has returned it. */
export function constructed(object: unknown): unknown {
  changed(object);
  return self(object);
}

export function showGlobals(): void {
  top.values?.forEach((value, id) => show(top, id, indexOf(value)));
}
