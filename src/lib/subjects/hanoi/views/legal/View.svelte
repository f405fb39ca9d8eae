<script lang="ts">
  import type { Player } from '../../../../stage/player/player.svelte';
  import { formatCall } from '../../../../trace/format';
  import { claimsAbout } from './invariant';

  const { player }: { player: Player } = $props();

  const { trace, notation } = $derived(player.scene);
  const puzzle = $derived(player.scene.puzzle!);
  const call = $derived.by(() => {
    const { event, frames } = player.moment;
    const ended = event.kind === 'return' && !player.selected ? [event.call] : [];
    const calls = [...frames.slice(0, player.focus.call.depth).map(({ call }) => call), ...ended];
    return calls.findLast((call) => puzzle.job(call)?.disks);
  });
  const claims = $derived(call ? claimsAbout(trace, puzzle, call, puzzle.job(call)!) : []);
  const current = $derived(claims.findLast(({ position }) => position <= player.position));

  $effect(() => {
    player.lens = {
      showsFloor: true,
      get block() {
        return call ? puzzle.job(call)!.disks : 0;
      },
    };
    return () => (player.lens = null);
  });
</script>

{#if call}
  <div>
    <code>{formatCall(call, notation)}</code>
    {#each claims as claim (claim.position)}
      <button
        class={{ fails: !claim.holds }}
        aria-current={claim === current ? 'step' : undefined}
        onclick={() => player.seek(claim.position)}
      >
        <b>{claim.when},</b>
        {claim.text}
      </button>
    {/each}
  </div>
{:else}
  <p class="view-note">Step into a call to see why its moves are legal.</p>
{/if}

<style>
  div {
    min-height: 0;
    overflow: auto;
    font-size: var(--small);
  }
  code {
    font-weight: 700;
  }
  button {
    display: block;
    width: 100%;
    min-height: 1.5rem;
    padding: 0.1em 0.4em;
    border: 0;
    border-left: 3px solid transparent;
    border-radius: 0.3rem;
    background: none;
    line-height: 1.3;
    text-align: left;
  }
  [aria-current] {
    border-color: var(--accent);
    background: var(--accent-wash);
  }
  .fails {
    color: var(--danger);
  }
</style>
