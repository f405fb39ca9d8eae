<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Lesson } from '../lesson/lesson';
  import Stage from '../panels/Stage.svelte';
  import Stepper from '../panels/Stepper.svelte';
  import type { Address } from '../player/address';
  import NoticeBar from './NoticeBar.svelte';
  import Prose from './Prose.svelte';
  import { Reader, type LoadRun } from './reader.svelte';
  import Split from './Split.svelte';

  interface Props {
    /** Read once: another lesson needs another instance. */
    lesson: Lesson;
    loadRun: LoadRun;
    address: Address;
    before?: Snippet;
    after?: Snippet;
  }

  const { lesson, loadRun, address, before, after }: Props = $props();

  const reader = untrack(() => lesson.stage && new Reader(lesson.stage, loadRun));

  onMount(() => void reader?.open(address.read()));

  // The address is left as it was typed until the stage first changes.
  let isOpening = true;
  $effect(() => {
    const parameters = reader?.parameters;
    if (parameters && !isOpening) address.update(parameters);
    isOpening = false;
  });
</script>

{#snippet stage()}
  {#if reader}
    {#if reader.notice}
      <NoticeBar notice={reader.notice} onclose={() => (reader.notice = null)} />
    {/if}
    <Stage player={reader.player} views={reader.views}>
      {#snippet tools()}
        {#if reader.stage.sizes && reader.size !== null}
          <Stepper
            {...reader.run.overlay
              ? { label: 'Disks', less: 'Fewer disks', more: 'More disks' }
              : { label: 'Size', less: 'Smaller', more: 'Larger' }}
            {...reader.stage.sizes}
            value={reader.size}
            onchange={(size) => reader.resize(size)}
          />
        {/if}
      {/snippet}
    </Stage>
  {/if}
{/snippet}

<Split stage={reader ? stage : undefined}>
  {@render before?.()}
  <Prose {lesson} {reader} />
  {@render after?.()}
</Split>
