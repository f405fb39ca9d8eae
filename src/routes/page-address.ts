import { afterNavigate, beforeNavigate, replaceState } from '$app/navigation';
import type { Address } from '$lib/player/address';

// Browsers refuse a flood of history calls, so after a burst the address is written at this pace.
const BURST = 40;
const PACE_MS = 350;

/** The address of the page whose component is being set up. */
export function pageAddress(): Address {
  let pending: Record<string, string | null> = {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isRouterReady = false;
  let paidUntil = 0;

  function write(): void {
    clearTimeout(timer);
    if (!isRouterReady || Object.keys(pending).length === 0) return;
    const now = performance.now();
    const wait = paidUntil - now - BURST * PACE_MS;
    if (wait > 0) return void (timer = setTimeout(write, wait));
    paidUntil = Math.max(paidUntil, now) + PACE_MS;

    const url = new URL(location.href);
    for (const [name, value] of Object.entries(pending)) {
      if (value === null) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    pending = {};
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is this page's own URL
    replaceState(url, {});
  }

  afterNavigate(() =>
    queueMicrotask(() => {
      isRouterReady = true;
      write();
    }),
  );
  beforeNavigate(() => clearTimeout(timer));

  return {
    read: () => new URLSearchParams(location.search),
    update(changes) {
      Object.assign(pending, changes);
      write();
    },
  };
}
