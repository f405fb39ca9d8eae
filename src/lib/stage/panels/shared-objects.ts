import type { Variable } from '../../trace/value';

/** Numbers, from 1, the changeable objects that two or more of these variables refer to. */
export function sharedObjects(variables: Variable[]): Map<number, number> {
  const seen = new Set<number>();
  const repeated = new Set<number>();
  for (const { value } of variables) {
    if (value.kind !== 'compound' || !value.mutable) continue;
    (seen.has(value.id) ? repeated : seen).add(value.id);
  }
  return new Map([...repeated].sort((a, b) => a - b).map((id, index) => [id, index + 1]));
}
