import { afterNavigate, beforeNavigate, replaceState } from '$app/navigation';
import type { Address } from '$lib/player/address';

// Browsers refuse a flood of history calls, so after a burst the address is written at this pace.
const BURST = 40;
const PACE_MS = 350;

/** The query, or the fragment, of the page whose component is being set up. */
export function pageAddress(part: 'search' | 'hash' = 'search'): Address {
  const read = (): URLSearchParams => new URLSearchParams(location[part].slice(1));
  let pending: Record<string, string | null> = {};
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isRouterReady = false;
  let paidUntil = 0;

  function write(): void {
    clearTimeout(timer);
    const written = read();
    const isNew = Object.entries(pending).some(([name, value]) => written.get(name) !== value);
    if (!isNew) pending = {};
    if (!isRouterReady || !isNew) return;
    const now = performance.now();
    const wait = paidUntil - now - BURST * PACE_MS;
    if (wait > 0) return void (timer = setTimeout(write, wait));
    paidUntil = Math.max(paidUntil, now) + PACE_MS;

    const parameters = read();
    for (const [name, value] of Object.entries(pending)) {
      if (value === null) parameters.delete(name);
      else parameters.set(name, value);
    }
    pending = {};
    const url = new URL(location.href);
    url[part] = parameters.toString();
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
    read,
    update(changes) {
      Object.assign(pending, changes);
      write();
    },
  };
}
