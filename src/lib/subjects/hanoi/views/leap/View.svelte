<script lang="ts">
  import { diskColour } from '../../../../stage/panels/colours';
  import Stepper from '../../../../ui/Stepper.svelte';
  import type { Player } from '../../../../stage/player/player.svelte';
  import { code, say } from '../../../../trace/sentence';
  import { counted, formatCall } from '../../../../trace/format';
  import type { Position } from '../../../../trace/trace';
  import { leapsAround, leapWith, type Leap } from './leaps';

  const { player }: { player: Player } = $props();

  const MOST_SHOWN = 3;

  let wanted = $state(1);
  const { trace, notation } = $derived(player.scene);
  const puzzle = $derived(player.scene.puzzle!);
  const deepest = $derived(Math.max(1, puzzle.disks - 1));
  const depth = $derived(Math.min(wanted, deepest));
  const block = $derived(puzzle.disks - depth);
  const around = (position: Position): ReturnType<typeof leapsAround> =>
    leapsAround(trace, puzzle, block, position);

  const [landed, coming] = $derived(around(player.position));
  const shown = $derived.by(() => {
    const leaps = [landed, coming].filter((leap) => leap !== null);
    const at = (move: bigint): Leap | null => leapWith(trace, puzzle, block, move);
    while (leaps.length > 0 && leaps.length < MOST_SHOWN) {
      const [before, after] = [at(leaps[0].firstMove - 1n), at(leaps.at(-1)!.lastMove + 1n)];
      if (before) leaps.unshift(before);
      else if (after) leaps.push(after);
      else break;
    }
    return leaps;
  });

  function cargoOf({ call, firstMove }: Leap): { disk: number; what: string; route: string } {
    const move = puzzle.move(firstMove);
    const job = call && puzzle.job(call);
    const { from, to } = job ?? move;
    const disk = job?.disks ?? move.disk ?? 1;
    const what = job && disk > 1 ? `disks 1 to ${disk}` : `disk ${disk}`;
    return { disk, what, route: `from ${puzzle.pegs[from]} to ${puzzle.pegs[to]}` };
  }

  $effect(() => {
    player.lens = {
      get block() {
        return block > 1 ? block : 0;
      },
      next: (position) => around(position)[1]?.position ?? trace.lastPosition,
      previous: (position) => (position > 0n && around(position - 1n)[0]?.position) || 0n,
      caption(position) {
        const [leap] = around(position);
        const isSound = !puzzle.refusal || (leap && leap.lastMove < puzzle.refusal.move);
        if (leap?.position !== position || !leap.call || !isSound) return null;
        const { what, route } = cargoOf(leap);
        const moves = counted(leap.lastMove - leap.firstMove + 1n, 'move');
        return say`Trust ${code(formatCall(leap.call, notation))} to carry ${what} ${route}. It takes ${moves}.`;
      },
    };
    return () => (player.lens = null);
  });
</script>

<ol>
  {#each shown as leap (leap.position)}
    {const { disk, what, route } = $derived(cargoOf(leap))}
    <li>
      <button
        class={{ isComing: leap.position > player.position }}
        aria-current={leap.position === landed?.position ? 'step' : undefined}
        style:--colour={diskColour(disk)}
        onclick={() => player.seek(leap.position)}
      >
        <b>{leap.call && disk > 1 ? 'Trust' : 'Move'}</b>
        {what}
        <span>{route}</span>
      </button>
    </li>
  {/each}
</ol>
<div class="view-note">
  <Stepper
    label="Depth"
    less="Fold a level"
    more="Unfold a level"
    value={depth}
    min={1}
    max={deepest}
    onchange={(value) => (wanted = value)}
  />
  <p>{block > 1 ? `A tower of ${block} crosses in one step.` : 'Every disk moves by itself.'}</p>
</div>

<style>
  ol {
    display: flex;
    flex: 1;
    gap: 0.35rem;
    min-height: 0;
    margin: 0.2rem 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    flex: 1;
  }
  button {
    flex: 1;
    padding: 0.2em;
    border: 1px solid var(--edge-strong);
    border-top: 0.35rem solid var(--colour);
    border-radius: 0.5rem;
    background: var(--card);
    font-size: var(--small);
  }
  .isComing {
    border-style: solid dashed dashed;
    color: var(--muted);
  }
  [aria-current] {
    background: var(--accent-wash);
  }
  span {
    display: block;
  }
  div {
    display: flex;
    align-items: center;
    gap: 0.75em;
  }
  p {
    margin: 0;
  }
  @container (width < 16rem) {
    ol {
      flex-direction: column;
      gap: 0.15rem;
    }
    button {
      padding: 0;
      border-top-width: 2px;
      font-size: var(--tiny);
      line-height: 1.1;
    }
    p {
      display: none;
    }
  }
</style>
