<script lang="ts">
  import { languageNames } from '../diagnosis/finding';
  import { shorten } from '../trace/format';
  import type { Desk } from './desk.svelte';
  import type { Draft } from './draft';
  import { examples } from './examples';
  import PickMenu from './PickMenu.svelte';

  const { desk, onpick }: { desk: Desk; onpick: (draft: Draft) => void } = $props();

  const groups = $derived([
    ...Object.entries(languageNames).map(([language, label]) => ({
      label,
      items: examples
        .filter(({ draft }) => draft.language === language)
        .map(({ title, draft }) => ({ title, value: draft })),
    })),
    {
      label: 'Your earlier programs',
      items: desk.earlier.map((value) => ({
        title: shorten(value.source.trim().split('\n', 1)[0], 40),
        value,
      })),
    },
  ]);
</script>

<PickMenu label="Examples" {groups} {onpick} />
