<script lang="ts">
  import LessonStage from '../reading/LessonStage.svelte';
  import Prose from '../reading/Prose.svelte';
  import type { LessonVisit } from '../reading/lesson-visit.svelte';
  import Inserter from './Inserter.svelte';

  const {
    visit,
    oninsert,
  }: { visit: LessonVisit; oninsert: (write: (selected: string) => string) => void } = $props();
</script>

<div class={['preview', { hasStage: visit.reader }]}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a box that scrolls must take focus) -->
  <section class="words" aria-label="Preview" tabindex="0" data-scroller>
    {#key visit}<Prose {visit} />{/key}
  </section>
  {#if visit.reader}
    <div class="stage">
      <Inserter reader={visit.reader} {oninsert} />
      {#key visit}<LessonStage {visit} />{/key}
    </div>
  {/if}
</div>

<style>
  .preview {
    --header: 0rem;
    --prose-size: 0.98rem;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 46rem);
    gap: var(--gap);
    height: 100%;
  }
  .hasStage {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) minmax(38rem, 2fr);
  }
  .words {
    position: relative;
    overflow: auto;
    padding: 0 0.5rem;
    scrollbar-width: thin;
  }
  .stage {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  .stage > :global(:last-child) {
    flex: 1;
    min-height: 0;
  }
  @media (width < 78rem) {
    .hasStage {
      grid-template: 14rem minmax(37rem, 1fr) / minmax(0, 1fr);
      overflow: auto;
    }
  }
  @media (width < 56rem) {
    .hasStage {
      grid-template-rows: 50dvh 31rem;
    }
  }
</style>
