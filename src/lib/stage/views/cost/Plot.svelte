<script lang="ts" module>
  export const marks = { calls: '●', moves: '■', depth: '▲' };
</script>

<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import type { Cost, Measure } from '../../../analysis/cost';

  const { rows, shown, isLog }: { rows: Cost[]; shown: Measure[]; isLog: boolean } = $props();

  let width = $state(200);
  let height = $state(120);

  const most = $derived(
    Math.max(2, ...rows.flatMap((row) => shown.map((name) => Number(row[name])))),
  );
  const x = $derived(scaleLinear([rows[0].size, rows.at(-1)!.size], [40, width - 8]));
  const y = $derived(
    isLog
      ? scaleLog([1, most], [height - 20, 8]).clamp(true)
      : scaleLinear([0, most], [height - 20, 8]),
  );
  const levels = $derived(
    y.ticks(4).filter((tick) => Number.isInteger(isLog ? Math.log10(tick) : tick)),
  );
  const short = (tick: number): string =>
    tick
      .toLocaleString('en', { notation: tick >= 1e6 ? 'scientific' : 'compact' })
      .replace('E', 'e');
</script>

<div bind:clientWidth={width} bind:clientHeight={height}>
  <svg aria-hidden="true">
    {#each levels as tick (tick)}
      <path class="grid" d="M36 {y(tick)}H{width}" />
      <text x="32" y={y(tick)} text-anchor="end">{short(tick)}</text>
    {/each}
    {#each x.ticks(4).filter(Number.isInteger) as tick (tick)}
      <text x={x(tick)} y={height - 6} text-anchor="middle">{tick}</text>
    {/each}
    {#each shown as name (name)}
      {const points = $derived(rows.map((row) => [x(row.size), y(Number(row[name]))]))}
      <g class={name}>
        <path d="M{points.join('L')}" />
        {#each rows.length > 20 ? points.slice(-1) : points as [left, top], index (index)}
          <text x={left} y={top} text-anchor="middle">{marks[name]}</text>
        {/each}
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--muted);
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  text {
    fill: currentColor;
    font-size: 0.7rem;
    dominant-baseline: central;
  }
  .grid {
    stroke: var(--edge);
    stroke-width: 1;
  }
  .calls {
    color: var(--keyword);
  }
  .moves {
    color: var(--number);
    stroke-dasharray: 5 5;
  }
  .depth {
    color: var(--string);
  }
</style>
