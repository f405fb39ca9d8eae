<script lang="ts">
  import { download } from '../../storage/download';
  import { MOST_PROGRESS_BYTES, type Progress } from '../../storage/progress.svelte';
  import FileOpener from '../../ui/FileOpener.svelte';

  const { progress }: { progress: Progress } = $props();
  let message = $state('');
  let cleared: string | null = $state(null);

  async function open([file]: File[]): Promise<void> {
    try {
      if (file.size > MOST_PROGRESS_BYTES)
        throw new Error('This file is too large to be progress.');
      progress.import(await file.text());
      message = 'The file has been added to your progress.';
    } catch (error) {
      message = (error as Error).message;
    }
  }

  function clearOrRestore(): void {
    const before = cleared;
    cleared = before ? null : progress.export();
    if (before) progress.import(before);
    else progress.clear();
    message = before ? 'Your progress is back.' : 'Your progress is cleared.';
  }
</script>

<h2>Your progress</h2>
<p>
  {progress.isSaved
    ? 'It is kept on this device only. Export it to carry it to another.'
    : 'This browser will not keep it, so it lasts only while this page is open.'}
</p>
<div>
  <button
    class="button"
    onclick={() => download('unwind-progress.json', 'application/json', progress.export())}
  >
    Export progress
  </button>
  <FileOpener label="Import progress" accept=".json" onopen={open} />
  <button class="button" onclick={clearOrRestore}>
    {cleared ? 'Undo clearing' : 'Clear progress'}
  </button>
</div>
<p role="status">{message}</p>

<style>
  h2 {
    margin: 2.5rem 0 0;
    font: 600 1.15rem var(--serif);
  }
  p {
    margin: 0.3rem 0 0.6rem;
    color: var(--muted);
    font-size: 0.92rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
</style>
