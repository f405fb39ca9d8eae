/** Binary search: how many leading indexes pass a test that holds up to some point, then fails. */
export function countWhile(length: number, test: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function countUpTo(sorted: ArrayLike<number>, most: number): number {
  return countWhile(sorted.length, (index) => sorted[index] <= most);
}

export function clamp<T extends number | bigint>(value: T, least: T, most: T): T {
  return value < least ? least : value > most ? most : value;
}
