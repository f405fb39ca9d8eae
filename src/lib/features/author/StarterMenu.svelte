<script lang="ts">
  import PickMenu from '../../ui/PickMenu.svelte';
  import { blank } from './lesson-drafts.svelte';
  import type { Manuscript } from './manuscript';

  interface Props {
    starters: Manuscript[];
    earlier: Manuscript[];
    onpick: (manuscript: Manuscript) => void;
  }

  const { starters, earlier, onpick }: Props = $props();

  const titled = (draft: Manuscript): { title: string; value: Manuscript } => ({
    title: /^(?:title: *|# )['"]?(.{1,50}?)['"]?$/m.exec(draft.markdown)?.[1] ?? draft.slug,
    value: draft,
  });
  const groups = $derived([
    { label: 'New', items: [titled(blank)] },
    { label: 'Your earlier drafts', items: earlier.map(titled) },
    { label: 'Unwind’s lessons', items: starters.map(titled) },
  ]);
</script>

<PickMenu label="Start from" {groups} {onpick} />
