<script lang="ts">
  import ExhibitStage from '../panels/ExhibitStage.svelte';
  import type { PanelName } from '../panels/panel-names';
  import Stage from '../panels/Stage.svelte';
  import { viewsNamed } from '../views/views';
  import type { Study } from './study.svelte';

  const { study, panels }: { study: Study; panels?: readonly PanelName[] } = $props();
</script>

{#if study.guest}
  <div class="card">
    <b>{study.guest.label}</b>
    <button class="button" onclick={() => (study.guest = null)}>Back to the lesson</button>
  </div>
  {#key study.guest}<Stage player={study.guest.player} views={viewsNamed(['tree'])} />{/key}
{:else if study.reader}
  <ExhibitStage exhibit={study.reader} {panels} />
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
