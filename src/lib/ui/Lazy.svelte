<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import DownloadFailed from './DownloadFailed.svelte';

  /** A component that is downloaded when it is first shown. */
  interface Props {
    load: () => Promise<{ default: T }>;
    children: Snippet<[T]>;
    waiting?: Snippet;
  }

  const { load, children, waiting }: Props = $props();
</script>

{#await load()}
  {@render waiting?.()}
{:then module}
  {@render children(module.default)}
{:catch}
  <DownloadFailed />
{/await}
