<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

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
  <!-- A browser remembers that a module failed, so only a reload fetches it again. -->
  <p role="alert">
    This part could not be downloaded.
    <button class="button" onclick={() => location.reload()}>Try again</button>
  </p>
{/await}

<style>
  p {
    margin: auto;
    font: var(--small) var(--sans);
  }
</style>
