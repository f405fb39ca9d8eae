<script lang="ts">
  import ExhibitStage from '../../stage/panels/ExhibitStage.svelte';
  import type { PanelName } from '../../stage/panels/panel-names';
  import Stage from '../../stage/panels/Stage.svelte';
  import { viewsNamed } from '../../stage/views/views';
  import type { LessonVisit } from './lesson-visit.svelte';

  const { visit, panels }: { visit: LessonVisit; panels?: readonly PanelName[] } = $props();
</script>

{#if visit.guest}
  <div class="card">
    <b>{visit.guest.label}</b>
    <button class="button" onclick={() => (visit.guest = null)}>Back to the lesson</button>
  </div>
  {#key visit.guest}<Stage player={visit.guest.player} views={viewsNamed(['tree'])} />{/key}
{:else if visit.reader}
  <ExhibitStage exhibit={visit.reader} {panels} />
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.4rem;
    padding: 0.15rem 0.15rem 0.15rem 0.85rem;
    background: var(--accent-wash);
    font-size: var(--small);
    line-height: 1.2;
  }
</style>
