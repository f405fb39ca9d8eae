<script lang="ts">
  import type { Snippet } from 'svelte';
  import { handleKey } from '../player/keys';
  import type { Player } from '../player/player.svelte';
  import type { View } from '../player/view';
  import CallStack from './CallStack.svelte';
  import HelpSheet from './HelpSheet.svelte';
  import Output from './Output.svelte';
  import Pegs from './Pegs.svelte';
  import Transport from './Transport.svelte';
  import ViewCard from './ViewCard.svelte';

  interface Props {
    player: Player;
    /** The page's own controls, such as the number of disks. */
    tools?: Snippet;
    /** On offer beside the code, where they apply to the run. */
    views?: View[];
  }

  const { player, tools, views = [] }: Props = $props();

  let stage: HTMLElement;
  let showsHelp = $state(false);
  /** A narrow screen has room for the pegs or the code. */
  let prefersCode = $state(false);
  let isEnlarged = $state(false);

  const { trace, puzzle } = $derived(player.scene);
  const offered = $derived(views.filter((view) => view.appliesTo(player.scene)));
  const view = $derived(offered.find(({ name }) => name === player.view));
  const hasPicture = $derived(view && !view.isSmall);
  const prints = $derived(trace.output(trace.lastPosition, 1).length > 0);

  function showHelp(): void {
    player.pause();
    showsHelp = true;
  }

  $effect(() => () => player.pause());
</script>

<svelte:window
  onkeydown={(event) => handleKey(event, player, stage.closest('main') ?? stage, showHelp)}
/>

<div
  class={[
    'stage',
    { hasPegs: puzzle, prints, prefersCode, hasPicture, isEnlarged, hasNote: view?.isSmall },
  ]}
  bind:this={stage}
>
  <div class="column left">
    {#if puzzle}<Pegs {player} {puzzle} {tools} />{/if}
    <ViewCard {player} views={offered} {view} bind:isEnlarged tools={puzzle ? undefined : tools} />
  </div>
  <div class="column right">
    {#if prints}<Output {player} />{/if}
    <CallStack {player} />
  </div>
  <Transport {player} {showHelp}>
    {#snippet narrowTools()}
      {#if puzzle}
        <button class="button" onclick={() => (prefersCode = !prefersCode)}>
          {prefersCode ? 'Show pegs' : offered.length > 0 ? 'Show views' : 'Show code'}
        </button>
      {/if}
    {/snippet}
  </Transport>
  {#if showsHelp}<HelpSheet {player} onclose={() => (showsHelp = false)} />{/if}
</div>

<style>
  .stage {
    display: grid;
    grid-template:
      'left right' minmax(0, 1fr)
      'transport transport' auto / minmax(0, 1.6fr) minmax(16.5rem, 1fr);
    gap: var(--gap);
    height: 100%;
  }
  .column {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-height: 0;
  }
  .column > :global(*) {
    flex: 1 1 0;
  }
  .hasPegs .left > :global([data-area='code']) {
    flex: 0 1 auto;
    max-height: 48%;
  }
  .right > :global([data-area='output']) {
    flex: 0 0 max(5.2rem, 19%);
  }
  @media (width >= 56rem) {
    .hasPicture.hasPegs .left > :global([data-area='code']) {
      flex: 1.15 1 0;
      max-height: none;
    }
    .hasPicture.isEnlarged :global([data-area='pegs']) {
      display: none;
    }
  }
  @media (width < 75rem) {
    .stage {
      --caption-lines: 2;
    }
  }
  @media (width < 56rem) {
    .stage {
      --pad: 0.5rem;
      --gap: 0.35rem;
      --small: 0.78rem;
      --timeline-height: 1.9rem;
      grid-template:
        'pegs stack' minmax(0, 1fr)
        'transport transport' auto / minmax(0, 1.25fr) minmax(0, 1fr);
      font-size: 0.875rem;
    }
    .column {
      display: contents;
    }
    .hasPegs .left > :global([data-area='code']) {
      max-height: none;
    }
    .hasPegs:not(.prefersCode) :global(:is([data-area='code'], [data-area='output'])),
    .hasPegs.prefersCode :global(:is([data-area='pegs'], [data-area='stack'])) {
      display: none;
    }
    .hasPegs.prefersCode {
      grid-template:
        'code output' minmax(0, 1fr)
        'transport transport' auto / minmax(0, 1fr) auto;
    }
    .hasPegs.prefersCode :global([data-area='output']) {
      width: 24vw;
    }
    .hasPicture.prefersCode :global([data-area='output']),
    .hasNote.prefersCode :global([data-area='output']) {
      display: none;
    }
    /* Such a view draws on the pegs, so the two share the room. */
    .stage.hasNote.prefersCode {
      grid-template:
        'pegs code' minmax(0, 1fr)
        'transport transport' auto / minmax(0, 1fr) minmax(0, 1fr);
    }
    .stage.hasNote.prefersCode :global([data-area='pegs']) {
      display: flex;
    }
    .stage:not(.hasPegs) {
      grid-template:
        'code code' minmax(0, 1fr)
        'stack output' minmax(0, 1fr)
        'transport transport' auto / minmax(0, 1fr) auto;
    }
    .stage:not(.hasPegs) :global([data-area='output']) {
      width: 30vw;
    }
  }
  @media (width < 23rem) {
    .stage {
      --pad: 0.35rem;
      --small: 0.75rem;
      font-size: 0.8rem;
    }
  }
</style>
