import type { Bridge, Request } from '../bridge';

// The files of this folder are bundled into one script, which QuickJS runs afresh for each program.

export const host = Reflect.get(globalThis, 'host') as Bridge;
Reflect.deleteProperty(globalThis, 'host');

export const request = JSON.parse(host.request()) as Request;
export const { limits } = request;

const { get, set, has, delete: remove } = Map.prototype;

/** A map for the tracer's own use, with methods that neither the watcher nor a program replaces. */
export function privateMap<Key, Value>(): Map<Key, Value> {
  return Object.setPrototypeOf(new Map(), mapMethods);
}
const mapMethods = { __proto__: Map.prototype, get, set, has, delete: remove };

export const isObject = (value: unknown): value is object =>
  typeof value === 'function' || (typeof value === 'object' && value !== null);
