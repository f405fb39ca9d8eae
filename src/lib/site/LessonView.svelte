<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Lesson } from '../lesson/lesson';
  import type { Address } from '../player/address';
  import { addressWriter } from '../player/exhibit';
  import LessonStage from '../reading/LessonStage.svelte';
  import Prose from '../reading/Prose.svelte';
  import { Study, type Services } from '../reading/study.svelte';
  import TeacherNote from '../reading/TeacherNote.svelte';
  import type { Sharing } from '../share/sharing';
  import Showroom from './Showroom.svelte';
  import Split from '../panels/Split.svelte';

  interface Props {
    /** Read once: another lesson needs another instance. */
    lesson: Lesson;
    services: Services;
    address: Address;
    sharing?: Sharing;
    label?: Snippet;
    after?: Snippet;
  }

  const { lesson, services, address, sharing, label, after }: Props = $props();
  const study = untrack(() => new Study(lesson, services));
  const { reader } = study;

  onMount(() => {
    study.progress.add(lesson.slug);
    void reader?.open(address.read());
  });

  $effect(untrack(() => addressWriter(reader, address)));
</script>

{#snippet stage()}<LessonStage {study} />{/snippet}

<Showroom exhibit={reader} {study} {address} {sharing}>
  {#snippet children(actions)}
    <Split stage={reader || study.guest ? stage : undefined}>
      <div class="top"><span>{@render label?.()}</span>{@render actions()}</div>
      <Prose {study} />
      {#if lesson.teacher}
        <details><summary>For the teacher</summary><TeacherNote note={lesson.teacher} /></details>
      {/if}
      {@render after?.()}
    </Split>
  {/snippet}
</Showroom>

<style>
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-bottom: 0.3rem;
    color: var(--muted);
    font-size: var(--small);
    font-weight: 600;
  }
  details {
    margin-top: 1.5rem;
    font-size: 0.9rem;
  }
  summary {
    padding: 0.3rem 0;
    color: var(--muted);
  }
</style>
