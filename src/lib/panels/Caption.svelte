<script lang="ts">
  import type { Player } from '../player/player.svelte';
  import { describe } from '../trace/describer';

  const { player }: { player: Player } = $props();

  const { trace, notation, commentary } = $derived(player.scene);
  const sentence = $derived(
    player.lens?.caption?.(player.position) ??
      describe(trace, player.position, notation, commentary, player.hidesFuture),
  );
</script>

<!-- Silent during play, which is faster than speech. -->
<p role="status" aria-live={player.isPlaying ? 'off' : 'polite'}>
  <span>
    {#each sentence as { text, isCode }, index (index)}{#if isCode}<code>
          {text}
        </code>{:else}{text}{/if}{/each}
  </span>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    min-height: calc(var(--caption-lines, 1) * 1.35em);
    margin: 0;
    line-height: 1.35;
    overflow-wrap: anywhere;
  }
  code {
    font-size: 0.93em;
    font-weight: 650;
    line-height: 1;
    word-spacing: -0.2em;
  }
</style>
