<script lang="ts">
  import type { Player } from '../player/player.svelte';
  import { counted } from '../../trace/format';
  import { columnOfStep, stepOfColumn, timelineLayout } from './timeline-layout';

  const { player }: { player: Player } = $props();

  const MOST_NOTCHES = 10_000;

  const { lastStep } = $derived(player.scene.trace);
  const { columns, rows, bands } = $derived(timelineLayout(player.scene));
  const notches = $derived(Math.min(Number(lastStep) + 1, MOST_NOTCHES));
  const share = $derived((columnOfStep(player.step, columns, lastStep) + 0.5) / columns);
</script>

<div class="timeline" style:--column="{100 / columns}%">
  <div class="picture" hidden={player.hidesFuture}>
    <svg viewBox="0 0 {columns} {rows}" preserveAspectRatio="none" aria-hidden="true">
      {#each bands as [colour, path] (colour)}<path d={path} style:fill={colour} />{/each}
    </svg>
    <div class="future" style:transform="translateX({share * 100}%)"></div>
  </div>
  {#if player.hidesFuture}<p>The timeline returns once you have answered.</p>{/if}
  <input
    hidden={player.hidesFuture}
    type="range"
    aria-label="Timeline"
    title="Stack depth over time. Drag to move through the run."
    aria-valuetext="Step {player.step} of {lastStep}, {counted(
      player.moment.frames.length,
      'frame',
    )}"
    max={notches - 1}
    value={Math.round(columnOfStep(player.step, notches, lastStep))}
    oninput={({ currentTarget }) =>
      player.seekStep(stepOfColumn(currentTarget.valueAsNumber, notches, lastStep))}
  />
</div>

<style>
  .timeline {
    position: relative;
    flex: 1;
    min-width: 0;
    height: var(--timeline-height, 2.4rem);
    border-radius: 0.2rem;
  }
  .timeline:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  p {
    display: grid;
    place-content: center;
    height: 100%;
    margin: 0;
    border-bottom: 2px solid var(--edge-strong);
    color: var(--muted);
    font-size: var(--tiny);
    line-height: 1.1;
  }
  .picture {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border-bottom: 2px solid var(--edge-strong);
    forced-color-adjust: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    padding: 3px 0 1px;
  }
  .future {
    position: absolute;
    inset: 0 0 0 -1.5px;
    border-left: 3px solid var(--accent);
    background: color-mix(in srgb, var(--card) 66%, transparent);
    will-change: transform;
  }
  /* A native slider, unseen, whose thumb is one column wide so that it lines up with the picture. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: ew-resize;
    appearance: none;
    touch-action: pan-y;
  }
  input::-webkit-slider-thumb {
    width: var(--column);
    height: 2.4rem;
    appearance: none;
  }
  input::-moz-range-thumb {
    width: var(--column);
    border: 0;
  }
</style>
