<script lang="ts">
  import type { Exhibit } from '../player/exhibit';
  import NoticeBar from '../../ui/NoticeBar.svelte';
  import type { PanelName } from './panel-names';
  import Stage from './Stage.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    exhibit: Exhibit;
    panels?: readonly PanelName[];
    canResize?: boolean;
  }

  const { exhibit, panels, canResize = panels?.includes('controls') ?? true }: Props = $props();
</script>

{#if exhibit.notice}
  <NoticeBar notice={exhibit.notice} onclose={() => (exhibit.notice = null)} />
{/if}
<Stage player={exhibit.player} views={exhibit.views} {panels}>
  {#snippet tools()}
    {#if exhibit.sizing && canResize}
      <Stepper
        {...exhibit.player.scene.puzzle
          ? { label: 'Disks', less: 'Fewer disks', more: 'More disks' }
          : { label: 'Size', less: 'Smaller', more: 'Larger' }}
        {...exhibit.sizing}
        onchange={(size) => exhibit.resize?.(size)}
      />
    {/if}
  {/snippet}
</Stage>
