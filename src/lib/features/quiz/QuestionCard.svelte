<script lang="ts">
  import type { Snippet } from 'svelte';
  import Words from '../../stage/panels/Words.svelte';
  import type { Player } from '../../stage/player/player.svelte';
  import Options from './Options.svelte';
  import type { Option, Question } from '../../analysis/questions/question';

  interface Props {
    player: Player;
    question: Question;
    isRevealed?: boolean;
    onanswer?: (isRight: boolean | null) => void;
    children?: Snippet;
  }

  let {
    player,
    question,
    isRevealed = $bindable(false),
    onanswer = () => {},
    children,
  }: Props = $props();
  let list: Options<Option>;
  let chosen: number | null = $state(null);

  const isOpen = $derived(!isRevealed && player.position === question.position);

  function pick(peg: number): void {
    const option = question.options.find(({ pegs }) => pegs![0] === chosen && pegs![1] === peg);
    chosen = chosen === null ? peg : null;
    if (option) list.choose(option);
  }

  $effect(() => {
    if (isOpen) return player.keepSecret();
  });

  $effect(() => {
    if (!isOpen || !question.options[0].pegs) return;
    player.pegPicker = {
      pick,
      get chosen() {
        return chosen;
      },
    };
    return () => (player.pegPicker = null);
  });
</script>

<p><Words sentence={question.prompt} /></p>
<Options
  bind:this={list}
  bind:isRevealed
  options={question.options}
  isRight={({ slip }) => slip === null}
  {onanswer}
>
  {#snippet answer({ answer })}<Words sentence={answer} />{/snippet}
  {#snippet feedback({ slip })}{slip}{/snippet}
  {#snippet actions(hasTried)}
    {#if isRevealed || hasTried}
      <button class="button" onclick={() => (list.reveal(), player.seek(question.settledAt))}>
        Show me
      </button>
    {/if}
    {@render children?.()}
  {/snippet}
</Options>

<style>
  p {
    margin: 0 0 0.5em;
  }
</style>
