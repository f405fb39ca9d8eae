import type { Target } from '../../lesson/lesson';

/** The links that belong to a step: those that name it, or else the innermost call around it. */
export function linksAt(targets: (Target | null)[], step: number): number[] {
  const latest = Math.max(
    ...targets.map((target) =>
      target && target.step <= step && step <= target.lastStep ? target.step : -1,
    ),
  );
  return targets.flatMap((target, link) =>
    target?.step === latest && step <= target.lastStep ? [link] : [],
  );
}
