import { host } from '../host';
import { replaceMethods } from '../mutators';

const formatNumber = (number: unknown, settings: unknown[]): string =>
  host.formatNumber(`${number}`, JSON.stringify(settings));

function NumberFormat(...settings: unknown[]): object {
  return { format: (number: unknown) => formatNumber(number, settings) };
}

/** QuickJS has no Intl, so numbers are written and words are ordered outside it. */
export function installLocale(): void {
  Object.assign(globalThis, { Intl: { NumberFormat } });
  for (const { prototype } of [Number, BigInt]) {
    replaceMethods(
      prototype,
      'toLocaleString',
      () =>
        function (...settings) {
          return formatNumber(this, settings);
        },
    );
  }
  replaceMethods(
    String.prototype,
    'localeCompare',
    () =>
      function (other, ...settings) {
        return host.compareText(`${this}`, `${other}`, JSON.stringify(settings));
      },
  );
}
