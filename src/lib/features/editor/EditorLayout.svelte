<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The layout of a page for writing: editors on one side, what they make on the other. */
  interface Props {
    title: string;
    tools: Snippet;
    editors: Snippet;
    children?: Snippet;
    results: Snippet;
    stage: Snippet;
  }

  const { title, tools, editors, children, results, stage }: Props = $props();

  let resultsBox: HTMLElement;
  let stageBox: HTMLElement;

  // On a narrow screen these lie below the editor, out of sight.
  export function showResults(): void {
    stageBox.scrollIntoView({ block: 'nearest' });
    resultsBox.scrollIntoView({ block: 'nearest' });
  }

  export function showStage(): void {
    stageBox.scrollIntoView({ block: 'nearest' });
  }
</script>

<main tabindex="-1">
  <div class="writing">
    <h1 class="spoken-only">{title}</h1>
    <div class="tools">{@render tools()}</div>
    <div class="editors">{@render editors()}</div>
    {@render children?.()}
    <div class="results" bind:this={resultsBox}>{@render results()}</div>
  </div>
  <div class="stage" bind:this={stageBox}>{@render stage()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(19rem, 34%) minmax(0, 1fr);
    gap: 0.9rem;
    height: calc(100dvh - var(--header));
    min-height: 30rem;
    padding: 0.7rem 0.9rem;
  }
  .writing,
  .results {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    min-width: 0;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .editors {
    display: grid;
    flex: 1 1 0;
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    gap: var(--gap);
    min-height: 8rem;
  }
  .results {
    flex: 0 1 auto;
    max-height: 48%;
    overflow: auto;
    scrollbar-width: thin;
  }
  .stage {
    display: flex;
    flex-direction: column;
  }
  .stage > :global(:last-child) {
    flex: 1;
    min-height: 0;
  }
  .results:not(:has(*)) {
    margin-top: calc(-1 * var(--gap));
  }
  @media (width < 56rem) {
    main {
      display: flex;
      flex-direction: column;
      gap: var(--gap);
      height: auto;
      padding: 0.5rem 0.35rem;
    }
    .editors {
      flex: none;
      grid-auto-rows: max(14rem, 48dvh);
    }
    .results {
      max-height: none;
      scroll-margin-top: 0.5rem;
    }
    .stage {
      height: clamp(22rem, 56dvh, 40rem);
    }
  }
</style>
