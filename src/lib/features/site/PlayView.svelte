<script lang="ts">
  import { computedScene } from '../explorer/computed-scene';
  import BeTheComputer from '../game/BeTheComputer.svelte';
  import GameBoard from '../game/GameBoard.svelte';
  import type { LessonStage } from '../../lesson/lesson';

  const { stage }: { stage: LessonStage } = $props();
  let isComputer = $state(false);
  let main: HTMLElement;

  // So that the number keys work at once.
  $effect(() => main.focus({ preventScroll: true }));
</script>

<main tabindex="-1" class={{ isComputer }} bind:this={main}>
  <header>
    <h1 class="page-title">{isComputer ? 'Be the computer' : 'Solve the tower'}</h1>
    <button class="button" onclick={() => (isComputer = !isComputer)}>
      {isComputer ? 'Solve it by hand' : 'Be the computer'}
    </button>
  </header>
  {#if isComputer}
    <p>Run the function yourself: make each call, each move and each return, in order.</p>
    <BeTheComputer sceneFor={(disks) => computedScene(stage, 'f', disks)} />
  {:else}
    <p>Move one top disk at a time, and never put a disk on a smaller one.</p>
    <GameBoard disks={3} />
    <p class="keys">
      Drag a disk, or choose one peg and then another. Keys: 1, 2 and 3 (or A, B and C) choose a
      peg, U undoes and H gives a hint.
    </p>
  {/if}
</main>

<style>
  main {
    --board-height: clamp(11rem, 100dvh - 24rem, min(26rem, 60vw));
    max-width: 54rem;
    margin: 0 auto;
    padding: 1rem min(2rem, 2vw);
  }
  .isComputer {
    max-width: 78rem;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.3rem;
  }
  h1 {
    margin: 0;
  }
  p {
    margin: 0.4rem 0 0.7rem;
    font: 1.05rem/1.4 var(--serif);
  }
  .keys {
    color: var(--muted);
    font: var(--small) var(--sans);
  }
</style>
