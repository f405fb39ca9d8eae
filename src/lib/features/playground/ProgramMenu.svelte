<script lang="ts">
  import { languageNames } from '../../languages/languages';
  import { shorten } from '../../trace/format';
  import type { ProgramDrafts } from './program-drafts.svelte';
  import type { Draft } from './draft';
  import { examples } from './examples';
  import PickMenu from '../../ui/PickMenu.svelte';

  const { drafts, onpick }: { drafts: ProgramDrafts; onpick: (draft: Draft) => void } = $props();

  const groups = $derived([
    ...Object.entries(languageNames).map(([language, label]) => ({
      label,
      items: examples
        .filter(({ draft }) => draft.language === language)
        .map(({ title, draft }) => ({ title, value: draft })),
    })),
    {
      label: 'Your earlier programs',
      items: drafts.earlier.map((value) => ({
        title: shorten(value.source.trim().split('\n', 1)[0], 40),
        value,
      })),
    },
  ]);
</script>

<PickMenu label="Examples" {groups} {onpick} />
