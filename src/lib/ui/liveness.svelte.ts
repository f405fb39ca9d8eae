import { onMount } from 'svelte';

/** A page is drawn before its script arrives; until then a press would be lost. */
export function liveness(): { readonly isLive: boolean } {
  const page = $state({ isLive: false });
  onMount(() => {
    page.isLive = true;
  });
  return page;
}
