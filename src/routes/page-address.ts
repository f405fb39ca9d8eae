import { untrack } from 'svelte';
import { afterNavigate, replaceState } from '$app/navigation';
import type { Address } from '$lib/stage/player/address';
import { pacedAddress } from '$lib/stage/player/paced-address';

/** The query, or the fragment, of the page whose component is being set up. */
export function pageAddress(part: 'search' | 'hash' = 'search'): Address {
  let isRouterReady = false;
  const address = pacedAddress(part, (url) => {
    // Untracked, or an effect would run again when a new link is pasted, and write its old step there.
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- it is this page's own URL
    if (isRouterReady) untrack(() => replaceState(url, {}));
    return isRouterReady;
  });

  afterNavigate(() =>
    queueMicrotask(() => {
      isRouterReady = true;
      address.update({});
    }),
  );
  return address;
}
