<script lang="ts">
  import type { Verdict } from '../../subjects/hanoi/verdict';
  import type { Position } from '../../trace/trace';
  import type { ProgramRun } from './program-run.svelte';
  import PegReading from './PegReading.svelte';
  import Remark from '../editor/Remark.svelte';

  interface Props {
    programRun: ProgramRun;
    onshow: (position: Position) => void;
    onadd: (code: string) => void;
    ongoto: (line: number) => void;
  }

  const { programRun, onshow, onadd, ongoto }: Props = $props();

  const verdicts: Record<Verdict['kind'], { title: string; tone: 'good' | 'bad' | 'plain' }> = {
    optimal: { title: 'Optimal', tone: 'good' },
    solved: { title: 'Solved, but not in the fewest moves', tone: 'plain' },
    'wrong-peg': { title: 'Wrong peg', tone: 'bad' },
    incomplete: { title: 'Incomplete', tone: 'bad' },
    illegal: { title: 'Illegal move', tone: 'bad' },
  };
</script>

{#each programRun.findings as { title, detail, line, position, addition }, index (index)}
  <Remark tone={addition ? 'plain' : 'bad'} {title} {detail}>
    {#if addition}
      <button class="button offer" onclick={() => onadd(addition)}>
        Add <code>{addition.trim()}</code> and run
      </button>
    {/if}
    {#if position !== undefined && programRun.hasRun}
      <button class="button" onclick={() => onshow(position)}>Show the step</button>
    {/if}
    {#if line}<button class="button" onclick={() => ongoto(line)}>Edit line {line}</button>{/if}
  </Remark>
{/each}

{#if programRun.verdict}
  {const { kind, sentence, position, firstIllegalMove } = $derived(programRun.verdict)}
  <Remark {...verdicts[kind]} detail={sentence}>
    {#if kind !== 'optimal'}
      <button class="button" onclick={() => onshow(position)}>
        {firstIllegalMove ? 'Show the illegal move' : 'Show where it ends'}
      </button>
    {/if}
  </Remark>
{/if}
{#if programRun.reading}<PegReading {programRun} reading={programRun.reading} />{/if}

<style>
  .offer {
    flex-wrap: wrap;
    white-space: normal;
  }
</style>
