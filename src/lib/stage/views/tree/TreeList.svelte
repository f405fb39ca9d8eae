<script lang="ts">
  import { resultOf } from '../../panels/frame-story';
  import { keepInView } from '../../../ui/keep-in-view';
  import type { Player } from '../../player/player.svelte';
  import { stateOf, type Branch } from './call-tree';
  import type { Repeats } from '../../../analysis/repeats';

  interface Props {
    player: Player;
    root: Branch;
    repeats: Repeats | null;
    onfold: (branch: Branch) => void;
  }

  const { player, root, repeats, onfold }: Props = $props();

  const words = { finished: 'finished', live: 'on the stack', future: 'to come' };
  let box: HTMLElement;

  $effect(() => {
    void player.position;
    return keepInView(box, '[aria-current]');
  });
</script>

{#snippet list(branches: Branch[])}
  <ul>
    {#each branches as branch (branch.call.start)}
      {const { call, label, children } = $derived(branch)}
      {const state = $derived(stateOf(call, player.position))}
      {const result = $derived(state === 'finished' && resultOf(player.scene, call.start))}
      <li>
        {#if branch.hasMore || children.length > 0}
          <button
            aria-label="Calls made by {label}"
            aria-expanded={children.length > 0}
            onclick={() => onfold(branch)}
          >
            {children.length > 0 ? '−' : '+'}
          </button>
        {/if}
        <button
          aria-current={call.start === player.moment.event.frame.start ? 'step' : undefined}
          onclick={() => player.seek(call.start)}
        >
          <code>{label}</code>
          {result ? `returned ${result}` : words[state]}{repeats?.has(call) ? ', a repeat' : ''}
        </button>
        {#if children.length > 0}{@render list(children)}{/if}
      </li>
    {/each}
  </ul>
{/snippet}

<div bind:this={box}>{@render list([root])}</div>

<style>
  div {
    flex: 1;
    min-height: 0;
    overflow: auto;
    font-size: var(--small);
    white-space: nowrap;
  }
  ul {
    margin: 0;
    padding-left: 1.5rem;
    list-style: none;
  }
  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    border: 0;
    border-radius: 0.3rem;
    background: none;
    color: var(--muted);
  }
  [aria-expanded] {
    float: left;
    margin-left: -1.5rem;
  }
  code {
    color: var(--ink);
  }
  [aria-current] {
    background: var(--accent-wash);
    font-weight: 700;
  }
</style>
