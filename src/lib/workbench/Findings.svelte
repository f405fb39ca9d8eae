<script lang="ts">
  import type { Verdict } from '../hanoi/verdict';
  import type { Position } from '../trace/trace';
  import type { Inspection } from './inspection.svelte';
  import PegReading from './PegReading.svelte';
  import Remark from './Remark.svelte';

  interface Props {
    inspection: Inspection;
    onshow: (position: Position) => void;
    onadd: (code: string) => void;
    ongoto: (line: number) => void;
  }

  const { inspection, onshow, onadd, ongoto }: Props = $props();

  const verdicts: Record<Verdict['kind'], { title: string; tone: 'good' | 'bad' | 'plain' }> = {
    optimal: { title: 'Optimal', tone: 'good' },
    solved: { title: 'Solved, but not in the fewest moves', tone: 'plain' },
    'wrong-peg': { title: 'Wrong peg', tone: 'bad' },
    incomplete: { title: 'Incomplete', tone: 'bad' },
    illegal: { title: 'Illegal move', tone: 'bad' },
  };
</script>

{#each inspection.findings as { title, detail, line, position, addition }, index (index)}
  <Remark tone={addition ? 'plain' : 'bad'} {title} {detail}>
    {#if addition}
      <button class="button offer" onclick={() => onadd(addition)}>
        Add <code>{addition.trim()}</code> and run
      </button>
    {/if}
    {#if position !== undefined && inspection.hasRun}
      <button class="button" onclick={() => onshow(position)}>Show the step</button>
    {/if}
    {#if line}<button class="button" onclick={() => ongoto(line)}>Edit line {line}</button>{/if}
  </Remark>
{/each}

{#if inspection.verdict}
  {const { kind, sentence, position, firstIllegalMove } = $derived(inspection.verdict)}
  <Remark {...verdicts[kind]} detail={sentence}>
    {#if kind !== 'optimal'}
      <button class="button" onclick={() => onshow(position)}>
        {firstIllegalMove ? 'Show the illegal move' : 'Show where it ends'}
      </button>
    {/if}
  </Remark>
{/if}
{#if inspection.reading}<PegReading {inspection} reading={inspection.reading} />{/if}

<style>
  .offer {
    flex-wrap: wrap;
    white-space: normal;
  }
</style>
