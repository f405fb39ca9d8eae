import { endWithError, rejections, setRunningJobs } from './errors';
import { host } from './host';
import { replaceMethods } from './mutators';

// QuickJS does not tell of a rejection that nothing handles, so errors are followed to their
// handlers. A built-in handler only passes the error on, unless it gathers several promises.

const { apply } = Reflect;
const { toString } = Function.prototype;
let isGathering = false;

export function watchRejections(): void {
  replaceMethods(
    Promise,
    'all allSettled any race',
    (original) =>
      function (...args) {
        isGathering = true;
        try {
          return apply(original, this, args);
        } finally {
          isGathering = false;
        }
      },
  );
  replaceMethods(
    Promise,
    'reject',
    (original) =>
      function (error) {
        rejections.set(error, null);
        return original.call(this, error);
      },
  );
  replaceMethods(
    Promise.prototype,
    'then',
    (original) =>
      function (onValue, onError) {
        if (
          typeof onError !== 'function' ||
          (!isGathering && toString.call(onError).includes('[native code]'))
        ) {
          return original.call(this, onValue, onError);
        }
        return original.call(this, onValue, (error: unknown) => {
          rejections.delete(error);
          return onError(error);
        });
      },
  );
}

/** Runs the waiting promise callbacks. As in Node, an error that none of them handles is fatal. */
export function runJobs(): void {
  setRunningJobs(true);
  host.runJobs();
  setRunningJobs(false);
  for (const error of rejections.keys()) endWithError(error);
}
