<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A column that scrolls with the page, and a stage that stays in view beside or above it. */
  interface Props {
    children: Snippet;
    stage?: Snippet;
    /** The column holds only controls. */
    isSlim?: boolean;
  }

  const { children, stage, isSlim }: Props = $props();
</script>

<main tabindex="-1" class={{ hasStage: stage, isSlim }}>
  <div class="column">{@render children()}</div>
  {#if stage}<div class="stage">{@render stage()}</div>{/if}
</main>

<style>
  .column {
    min-width: 0;
    max-width: 44rem;
    margin: 0 auto;
    padding: 1.6rem 1.5rem 3rem 2rem;
  }
  .hasStage {
    --column: max(19rem, 36vw);
    display: grid;
    grid-template-columns: var(--column) minmax(0, 1fr);
    align-items: start;
  }
  .isSlim {
    --column: max(19rem, 27vw);
  }
  .hasStage .column {
    width: 100%;
  }
  .stage {
    position: sticky;
    top: var(--header);
    display: flex;
    flex-direction: column;
    height: calc(100dvh - var(--header));
    min-height: 27rem;
    padding: 0.7rem 0.9rem 0.7rem 0;
  }
  .stage > :global(:last-child) {
    flex: 1;
    min-height: 0;
  }
  @media (width < 56rem) {
    .hasStage {
      display: flex;
      flex-direction: column-reverse;
      align-items: stretch;
    }
    .column {
      padding: 1rem 1rem 3rem;
    }
    .stage {
      z-index: 2;
      top: 0;
      height: var(--narrow-stage);
      min-height: 0;
      padding: 0.35rem;
      border-bottom: 1px solid var(--edge);
      background: var(--paper);
    }
    :global(html) {
      --narrow-stage: clamp(21.5rem, 55dvh, 32rem);
    }
    .column :global(*) {
      scroll-margin-top: calc(var(--narrow-stage) + 1rem);
    }
  }
  @media (width >= 56rem) {
    .column :global(*) {
      scroll-margin-top: calc(var(--header) + 1rem);
    }
  }
  /* A stage that stayed in view here would leave no room to read. */
  @media (width < 38rem) and (height < 30rem) {
    .stage {
      position: static;
    }
  }
  /* A low, wide box, such as a frame of 640 × 480, has more room beside the stage than under it. */
  @media (38rem <= width < 56rem) and (height < 38rem) {
    .hasStage {
      --column: 38vw;
      --narrow-stage: 0rem;
      --prose-size: 0.95rem;
      display: grid;
      align-items: start;
    }
    .hasStage .column {
      padding-inline: 0.8rem 0.5rem;
    }
    .stage {
      height: calc(100dvh - var(--header));
      min-height: 18rem;
      border: 0;
    }
  }
  @media print {
    .hasStage {
      display: block;
    }
    .stage {
      display: none;
    }
  }
</style>
