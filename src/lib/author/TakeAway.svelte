<script lang="ts">
  import CopyField from '../panels/CopyField.svelte';
  import Sheet from '../panels/Sheet.svelte';
  import { queryOf } from '../player/address';
  import ExportButton from '../share/ExportButton.svelte';
  import { fileNameOf } from '../share/markup';
  import { download } from '../storage/download';
  import { MOST_LINK_CHARACTERS } from '../storage/packed';
  import { zipOf } from './folder';
  import { manuscriptParameters, type Manuscript } from './manuscript';
  import type { Press } from './press.svelte';

  interface Props {
    manuscript: Manuscript;
    press: Press;
    root: string;
    onclose: () => void;
  }

  const { manuscript, press, root, onclose }: Props = $props();

  const { proof } = $derived(press);
  const isSound = $derived(
    press.compiled === manuscript && press.problems.every(({ severity }) => severity !== 'error'),
  );
  const name = $derived(fileNameOf(proof?.lesson.title ?? manuscript.slug));
</script>

<Sheet title="Share or download" {onclose}>
  {#await manuscriptParameters(manuscript) then parameters}
    {#if parameters.lesson.length > MOST_LINK_CHARACTERS}
      <p>This lesson is too large for a link. Send one of the files below.</p>
    {:else}
      <CopyField label="Link" text={new URL(`#${queryOf(parameters)}`, location.href).href} />
      <p>The link itself holds the lesson as it is now. Nothing is uploaded.</p>
    {/if}
  {/await}

  {#if proof && isSound}
    <ExportButton
      {root}
      lesson={{ ...proof.lesson, slug: name }}
      loadRun={async (wanted) => proof.runs.find(({ size }) => size === wanted)!}
    />
    <p>One HTML file that works offline, for a class or a projector.</p>
  {:else}
    <p>The one-file copy can be made once the lesson shows, with no error.</p>
  {/if}

  <button
    class="button"
    onclick={() => download(`${name}.zip`, 'application/zip', zipOf(manuscript, name, press.paths))}
  >
    Download the folder
  </button>
  <p>A zip of the Markdown, programs and pictures, to open here again or to build into a site.</p>
</Sheet>

<style>
  p {
    margin: 0.3rem 0 1.1rem;
    color: var(--muted);
  }
</style>
