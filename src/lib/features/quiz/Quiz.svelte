<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { Player } from '../../stage/player/player.svelte';
  import { quizOn } from '../../analysis/questions/ask';
  import type { Question } from '../../analysis/questions/question';
  import QuestionCard from './QuestionCard.svelte';

  const { player, onclose }: { player: Player; onclose: () => void } = $props();

  const questions = $derived(quizOn(player.scene, Math.random));
  let question: Question | null = $state.raw(null);
  let score = $state({ right: 0, asked: 0 });
  let isScored = false;
  let heading: HTMLElement;

  function advance(): void {
    question = questions.next().value;
    isScored = false;
    if (question) player.show(player.scene, question.position);
  }

  function mark(isRight: boolean | null): void {
    if (!isScored) score = { right: score.right + Number(isRight), asked: score.asked + 1 };
    isScored = true;
  }

  $effect(() => {
    void questions;
    untrack(advance);
  });

  $effect(() => {
    untrack(() => (player.isQuizzed = true));
    heading.focus({ preventScroll: true });
    return () => (player.isQuizzed = false);
  });
</script>

<section class="task" aria-label="Quiz">
  <header>
    <h2 tabindex="-1" bind:this={heading}>Quiz</h2>
    {#if score.asked > 0}<span>{score.right} of {score.asked} right first time</span>{/if}
    <button class="link-button" aria-label="Close the quiz" onclick={onclose}>
      <Icon name="close" />
    </button>
  </header>
  {#key question}
    {#if question}
      <QuestionCard {player} {question} onanswer={mark}>
        <button
          class="button primary"
          onclick={() => (advance(), tick().then(() => heading.focus({ preventScroll: true })))}
        >
          Another question
        </button>
      </QuestionCard>
    {:else}
      <p>This run has nothing to predict. Try one in which a function calls itself.</p>
    {/if}
  {/key}
</section>

<style>
  section {
    position: fixed;
    z-index: 4;
    bottom: 0.7rem;
    left: 0.7rem;
    width: calc(var(--column, 34vw) - 1rem);
    max-height: 80dvh;
    margin: 0;
    overflow: auto;
    border-color: var(--accent);
    box-shadow: var(--lifted);
  }
  h2 {
    outline: none;
  }
  @media (width < 56rem) {
    section {
      inset: auto 0.35rem 0.35rem;
      width: auto;
      max-height: 40dvh;
    }
  }
</style>
