<script lang="ts">
  import { untrack } from 'svelte';
  import type { Move, Puzzle } from '../hanoi/puzzle';
  import type { Board } from '../hanoi/rules';
  import { diskColour } from './colours';
  import { pegLayout, type Point } from './peg-layout';

  interface Props {
    puzzle: Puzzle;
    movesMade: bigint;
    board: Board;
    /** The move that this very step makes. */
    move: Move | null;
    /** Larger disks fade. */
    largestInPlay: number;
    motionMs: number;
  }

  const { puzzle, movesMade, board, move, largestInPlay, motionMs }: Props = $props();
  const id = $props.id();

  let width = $state(480);
  let height = $state(150);
  let svg: SVGSVGElement;
  const layout = $derived(pegLayout(width || 1, height || 40, puzzle.pegs.length, puzzle.disks));
  const disks = $derived(layout.place(board));
  const thickness = $derived(layout.diskHeight * (layout.diskHeight > 6 ? 0.93 : 1));
  const isRefused = $derived(move !== null && puzzle.refusal?.move === movesMade);
  const isIgnored = $derived(puzzle.refusal !== null && movesMade > puzzle.refusal.move);

  const translate = ([x, y]: Point): string => `translate(${x}px, ${y}px)`;

  function route(before: bigint): { disk: number; points: Point[] } | null {
    const number = before > movesMade ? before : movesMade;
    const { disk, to } = puzzle.move(number);
    if (disk === undefined || disk > puzzle.disks) return null;
    const here = disks[disk - 1].centre;
    if (puzzle.refusal && number >= puzzle.refusal.move) {
      if (!isRefused) return null;
      const attempt = layout.flight(here, [layout.pegX[to], layout.rodTop]);
      return { disk, points: [...attempt, ...attempt.toReversed()] };
    }
    const there = layout.place(puzzle.boardAfter(before))[disk - 1].centre;
    return { disk, points: layout.flight(there, here) };
  }

  // The disks are already where the step says; a flight is drawn on top, and can be dropped.
  let shown: bigint | null = null;
  $effect(() => {
    const before = shown;
    shown = movesMade;
    void layout;
    const flight = untrack(() => {
      if (before === null || motionMs === 0) return null;
      const path = (before - movesMade) ** 2n === 1n ? route(before) : null;
      return (
        path &&
        svg
          .querySelector(`[data-disk="${path.disk}"]`)!
          .animate({ transform: path.points.map(translate) }, isRefused ? motionMs * 2 : motionMs)
      );
    });
    return () => flight?.cancel();
  });
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg bind:this={svg} viewBox="0 0 {width} {height}" aria-hidden="true">
    <g class="wood" stroke-width={layout.rodWidth}>
      {#each layout.pegX as x, peg (peg)}
        <path d="M{x} {layout.rodTop + layout.rodWidth / 2}V{layout.floor}" />
      {/each}
      <path d="M{layout.rodWidth} {layout.floor + layout.rodWidth / 2}H{width - layout.rodWidth}" />
    </g>
    {#if move && !isIgnored}
      <g class={['arrow', { isRefused }]}>
        <marker
          {id}
          viewBox="0 0 8 8"
          refX="6"
          refY="4"
          orient="auto"
          markerWidth="6"
          markerHeight="6"
        >
          <path d={isRefused ? 'M1 1l6 6M7 1L1 7' : 'M1.5 1l4.5 3-4.5 3'} stroke-width="1.3" />
        </marker>
        <path d={layout.arc(move.from, move.to)} marker-end="url(#{id})" stroke-width="2" />
      </g>
    {/if}
    {#each disks as { disk, centre, width: diskWidth } (disk)}
      <g
        data-disk={disk}
        class={['disk', { faded: disk > largestInPlay && !isRefused }]}
        style:transform={translate(centre)}
        style:--colour={diskColour(disk)}
      >
        <rect
          x={-diskWidth / 2}
          y={-thickness / 2}
          width={diskWidth}
          height={thickness}
          rx={thickness / 2}
        />
        {#if thickness >= 9}
          <text font-size={Math.min(thickness * 0.9, 7 + thickness * 0.3)} dy="0.36em">{disk}</text>
        {/if}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 2.5rem;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .wood {
    stroke: var(--wood);
  }
  .arrow {
    stroke: var(--accent);
  }
  .isRefused {
    stroke: var(--danger);
  }
  rect {
    fill: var(--colour);
    transition: fill var(--fade);
  }
  text {
    fill: var(--on-hue);
    font-weight: 650;
    text-anchor: middle;
  }
  .faded rect {
    fill: color-mix(in srgb, var(--colour) 24%, var(--card));
    stroke: var(--colour);
    stroke-dasharray: 3 3;
  }
  .faded text {
    fill: var(--muted);
  }
</style>
