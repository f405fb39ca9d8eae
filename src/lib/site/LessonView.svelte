<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Lesson } from '../lesson/lesson';
  import ExhibitStage from '../panels/ExhibitStage.svelte';
  import type { Address } from '../player/address';
  import { addressWriter } from '../player/exhibit';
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

  $effect(untrack(() => addressWriter(reader, address)));
</script>

{#snippet stage()}<ExhibitStage exhibit={reader!} />{/snippet}

<Split stage={reader ? stage : undefined}>
  {@render before?.()}
  <Prose {lesson} {reader} />
  {@render after?.()}
</Split>
