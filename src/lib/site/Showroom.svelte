<script lang="ts">
  import type { Snippet } from 'svelte';
  import Lazy from '../panels/Lazy.svelte';
  import { liveness } from '../panels/liveness.svelte';
  import type { Exhibit } from '../player/exhibit';
  import type { Study } from '../reading/study.svelte';

  /** What can be done with anything that is on a stage. The page says where the buttons go. */
  interface Props {
    exhibit: Exhibit | null;
    study?: Study;
    children: Snippet<[actions: Snippet]>;
  }

  const { exhibit, study, children }: Props = $props();
  const page = liveness();
  const player = $derived(study?.guest?.player ?? exhibit?.player);
  let isQuizzing = $state(false);
</script>

{#snippet actions()}
  <fieldset disabled={!page.isLive}>
    {#if player}
      <button class="button" aria-expanded={isQuizzing} onclick={() => (isQuizzing = !isQuizzing)}>
        Quiz me
      </button>
    {/if}
  </fieldset>
  {#if isQuizzing && player}
    <Lazy load={() => import('../quiz/Quiz.svelte')}>
      {#snippet children(Quiz)}
        {#key player}<Quiz {player} onclose={() => (isQuizzing = false)} />{/key}
      {/snippet}
    </Lazy>
  {/if}
{/snippet}

{@render children(actions)}

<style>
  fieldset {
    display: flex;
    gap: 0.3rem;
    margin: 0;
    padding: 0;
    border: 0;
  }
  /* There is room for them in the header, where they stay in reach. */
  @media (width >= 56rem) {
    fieldset {
      position: fixed;
      z-index: 4;
      top: 0.4rem;
      right: 3.5rem;
    }
  }
</style>
