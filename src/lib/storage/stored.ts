import * as v from 'valibot';

/** A value kept on the device. Storage may be blocked, full or damaged, and none of that throws. */
export interface Stored<T> {
  read(): T | null;
  /** False if it could not be kept. */
  write(value: T): boolean;
}

/** The format's version is part of the key, so that a later release never overwrites an older one's. */
export function stored<T>(key: string, schema: v.GenericSchema<unknown, T>): Stored<T> {
  return {
    read() {
      try {
        return v.parse(schema, JSON.parse(localStorage.getItem(key) ?? ''));
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        localStorage.setItem(key, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
