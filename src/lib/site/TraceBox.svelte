<script lang="ts">
  import type { Snippet } from 'svelte';
  import { keepInView } from '../panels/keep-in-view';

  interface Props {
    name: string;
    /** When this changes, the box scrolls to its current line. */
    current: unknown;
    children: Snippet;
  }

  const { name, current, children }: Props = $props();

  let box: HTMLElement;
  $effect(() => {
    void current;
    return keepInView(box, '[aria-current]');
  });
</script>

<div class="card" role="group" aria-label={name} bind:this={box}>{@render children()}</div>

<style>
  div {
    max-height: 21rem;
    overflow: auto;
    padding: 0.5rem;
    font: var(--small) var(--mono);
    font-variant-ligatures: none;
    word-spacing: -0.2em;
    scrollbar-width: thin;
  }
  div :global(:is(ol, li)) {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  div > :global(ol) {
    min-width: max-content;
  }
  @media (width < 26rem) {
    div {
      padding-inline: 0.15rem;
      font-size: var(--tiny);
      word-spacing: -0.25em;
    }
  }
</style>
