<script lang="ts">
  import { shorten } from '../trace/format';
  import type { Desk } from './desk.svelte';
  import { languageNames } from '../diagnosis/finding';
  import type { Draft } from './draft';
  import { examples } from './examples';

  const { desk, onpick }: { desk: Desk; onpick: (draft: Draft) => void } = $props();

  const groups = $derived([
    ...Object.entries(languageNames).map(([language, label]) => ({
      label,
      items: examples.filter(({ draft }) => draft.language === language),
    })),
    {
      label: 'Your earlier programs',
      items: desk.earlier.map((draft) => ({
        title: shorten(draft.source.trim().split('\n', 1)[0], 40),
        draft,
      })),
    },
  ]);

  function pick({ currentTarget: menu }: { currentTarget: HTMLSelectElement }): void {
    const { draft } = groups.flatMap(({ items }) => items)[menu.selectedIndex - 1];
    menu.selectedIndex = 0;
    onpick(draft);
  }
</script>

<select class="button" aria-label="Examples" onchange={pick}>
  <option hidden selected>Examples</option>
  {#each groups.filter(({ items }) => items.length > 0) as { label, items } (label)}
    <optgroup {label}>
      {#each items as { title }, index (index)}<option>{title}</option>{/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    field-sizing: content;
  }
</style>
