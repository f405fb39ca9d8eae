<script lang="ts">
  import type { Player } from '../../stage/player/player.svelte';
  import type { Position } from '../../trace/trace';
  import { questionAt } from '../../analysis/questions/ask';
  import type { Ask } from '../../analysis/questions/question';
  import QuestionCard from './QuestionCard.svelte';

  /** A lesson's question, worked out from the run that is on the stage. */
  interface Props {
    player: Player;
    ask: Ask;
    position: Position;

    onanswer: (isRight: boolean | null) => void;
  }

  const { player, ask, position, onanswer }: Props = $props();
  const question = $derived(questionAt(player.scene, position, ask));
</script>

{#key question}
  {#if question}<QuestionCard {player} {question} {onanswer} />{/if}
{/key}
