import { isObject } from '../host';
import { inspect } from './format';

type Comparison = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  name = 'AssertionError';
  code = 'ERR_ASSERTION';
}

function fail(message: unknown = 'Failed'): never {
  throw message instanceof Error ? message : new AssertionError(`${message}`);
}

const whole = { depth: null, sorted: true, maxArrayLength: null, maxStringLength: null };
const isSame: Comparison = (a, b) => inspect(a, whole as never) === inspect(b, whole as never);

const isAlike: Comparison = (a, b) =>
  isObject(a) && isObject(b) && Object.keys(a).length > 0
    ? isSame(Object.keys(a).sort(), Object.keys(b).sort()) &&
      Object.entries(a).every(([key, value]) => isAlike(value, Reflect.get(b, key)))
    : a == b || isSame(a, b);

function comparing(compare: Comparison, wanted: boolean) {
  return (actual: unknown, expected: unknown, message?: unknown): void => {
    if (compare(actual, expected) === wanted) return;
    fail(message ?? `${inspect(actual)} should ${wanted ? '' : 'not '}equal ${inspect(expected)}`);
  };
}

function throws(action: () => unknown): void {
  try {
    action();
  } catch {
    return;
  }
  fail('Missing expected exception.');
}

function assertions(isEqual: Comparison, isDeeplyEqual: Comparison): object {
  function ok(
    value: unknown,
    message: unknown = 'The expression evaluated to a falsy value',
  ): void {
    if (!value) fail(message);
  }
  return Object.assign(ok, {
    ...{ ok, fail, throws, AssertionError },
    equal: comparing(isEqual, true),
    notEqual: comparing(isEqual, false),
    strictEqual: comparing(Object.is, true),
    notStrictEqual: comparing(Object.is, false),
    deepEqual: comparing(isDeeplyEqual, true),
    notDeepEqual: comparing(isDeeplyEqual, false),
    deepStrictEqual: comparing(isSame, true),
    notDeepStrictEqual: comparing(isSame, false),
  });
}

/** The checks that programs put under their functions. `throws` accepts any error. */
export const assert = Object.assign(
  assertions((a, b) => a == b, isAlike),
  { strict: assertions(Object.is, isSame) },
);
