<script lang="ts">
  import type { Widget } from '../lesson/lesson';
  import Lazy from '../panels/Lazy.svelte';
  import CallOutline from './CallOutline.svelte';
  import ChoiceTask from './ChoiceTask.svelte';
  import ExerciseTask from './ExerciseTask.svelte';
  import PrintedLines from './PrintedLines.svelte';
  import QuestionTask from './QuestionTask.svelte';
  import type { Study } from './study.svelte';

  const { study, block }: { study: Study; block: Widget } = $props();
</script>

{#if block.widget === 'outline'}
  <CallOutline reader={study.reader!} />
{:else if block.widget === 'output'}
  <PrintedLines reader={study.reader!} />
{:else if block.widget === 'question'}
  <QuestionTask {study} task={block} />
{:else if block.widget === 'choice'}
  <ChoiceTask {study} task={block} />
{:else if block.widget === 'exercise'}
  <ExerciseTask {study} exercise={block} />
{:else if block.widget === 'play'}
  <div>
    <Lazy load={() => import('../game/GameBoard.svelte')}>
      {#snippet children(Game)}
        <Game name="Your game" disks={block.disks} onsolved={() => study.answer(block.id, true)} />
      {/snippet}
    </Lazy>
  </div>
{/if}

<style>
  div {
    min-height: 22rem;
    margin: 1em 0;
  }
</style>
