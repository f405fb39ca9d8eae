<script lang="ts">
  import type { ChoiceBlock } from '../../lesson/lesson';
  import Options from '../quiz/Options.svelte';
  import Html from './Html.svelte';
  import type { LessonVisit } from './lesson-visit.svelte';
  import TaskHeader from './TaskHeader.svelte';

  interface Props {
    visit: LessonVisit;
    task: ChoiceBlock & { id: string };
    isRevealed?: boolean;
  }

  let { visit, task, isRevealed = $bindable(false) }: Props = $props();
</script>

<div class="task" role="group" aria-label="Choose an answer">
  <TaskHeader title="Choose an answer" isDone={visit.isSolved(task.id)} />
  <Html html={task.lead} />
  <Options
    options={task.options}
    isRight={({ isRight }) => isRight}
    bind:isRevealed
    onanswer={(isRight) => visit.answer(task.id, isRight)}
  >
    {#snippet answer({ answer })}<Html html={answer} />{/snippet}
    {#snippet feedback({ hint })}<Html html={hint} />{/snippet}
  </Options>
</div>
