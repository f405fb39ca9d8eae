<script lang="ts">
  import type { PegPicker } from '../player/player.svelte';

  /** Lies over a drawing of the pegs, and makes each one a button. */
  const { pegs, picker }: { pegs: string[]; picker: PegPicker } = $props();
</script>

<div>
  {#each pegs as name, peg (peg)}
    <button
      aria-label="Peg {name}"
      aria-pressed={picker.chosen === peg}
      onclick={() => picker.pick(peg)}
    ></button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    gap: 0.3rem;
  }
  button {
    flex: 1;
    border: 2px dashed var(--accent);
    border-radius: 0.6rem;
    background: none;
  }
  button:hover,
  [aria-pressed='true'] {
    background: color-mix(in srgb, var(--accent) 12%, transparent);
  }
  [aria-pressed='true'] {
    border-style: solid;
  }
</style>
