<script lang="ts">
  interface Props {
    tabs: { name: string; label: string }[];
    current: string;
    onchoose: (name: string) => void;
  }

  const { tabs, current, onchoose }: Props = $props();

  /** About how wide the row is, in em. Where that does not fit, a menu stands in for it. */
  const needed = $derived(tabs.reduce((sum, { label }) => sum + label.length * 0.53 + 1.1, 0));
  let room = $state(Infinity);
  let box: HTMLElement | undefined = $state();
  const fits = $derived(
    !box || room >= needed * parseFloat(getComputedStyle(box).fontSize),
  );
</script>

<div bind:this={box} bind:clientWidth={room} role="group" aria-label="Views">
  {#if fits}
    {#each tabs as { name, label } (name)}
      <button aria-pressed={name === current} onclick={() => onchoose(name)}>{label}</button>
    {/each}
  {:else}
    <select aria-label="View" bind:value={() => current, onchoose}>
      {#each tabs as { name, label } (name)}<option value={name}>{label}</option>{/each}
    </select>
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: 1 1 0;
    min-width: 0;
    margin-bottom: 0.2rem;
  }
  button,
  select {
    min-height: 1.6rem;
    padding: 0 0.55em;
    border: 0;
    border-radius: 0.45rem;
    background: none;
    font-weight: 550;
  }
  button:hover {
    color: var(--accent);
  }
  [aria-pressed='true'],
  select {
    max-width: 100%;
    outline-offset: -2px;
    background: var(--wash);
    box-shadow: inset 0 0 0 1px var(--edge-strong);
    color: var(--ink);
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      text-decoration: underline;
    }
  }
</style>
