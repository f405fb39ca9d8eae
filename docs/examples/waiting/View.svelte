<script lang="ts">
  import type { Player } from '$lib/stage/player/player.svelte';

  const { player }: { player: Player } = $props();
  const waiting = $derived(player.moment.frames.filter((frame) => frame.waitsFor));
</script>

<p class="view-note">Calls that are waiting: {waiting.length}</p>
