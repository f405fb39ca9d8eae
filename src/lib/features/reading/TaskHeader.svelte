<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, isDone, children }: { title: string; isDone: boolean; children?: Snippet } =
    $props();
</script>

<header>
  <b>{title}</b>
  {#if isDone}<span>✓ Done</span>{/if}
  {@render children?.()}
</header>

<style>
  span {
    color: var(--good);
    white-space: nowrap;
  }
</style>
