<script lang="ts">
  import { untrack } from 'svelte';
  import NoticeBar from '../panels/NoticeBar.svelte';
  import { queryOf } from '../player/address';
  import { Study, type Services } from '../reading/study.svelte';
  import type { WholeLesson } from '../share/standalone-page';
  import FileOpener from '../workbench/FileOpener.svelte';
  import RunProgress from '../workbench/RunProgress.svelte';
  import type { Drafts } from './drafts.svelte';
  import { withFiles } from './folder';
  import type { Manuscript } from './manuscript';
  import type { Press } from './press.svelte';
  import Preview from './Preview.svelte';
  import Problems from './Problems.svelte';
  import Sources from './Sources.svelte';
  import StarterMenu from './StarterMenu.svelte';
  import TakeAway from './TakeAway.svelte';

  interface Props {
    drafts: Drafts;
    press: Press;
    starters: Manuscript[];
    root: string;
    servicesFor: (proof: WholeLesson) => Services;
    onread: () => void;
  }

  const { drafts, press, starters, root, servicesFor, onread }: Props = $props();

  let sources: Sources;
  let study: Study | null = $state.raw(null);
  let complaint: string | null = $state(null);
  let isSharing = $state(false);

  /** Each new proof opens at the step that the last one was at. */
  async function show(proof: WholeLesson): Promise<void> {
    const next = new Study(proof.lesson, servicesFor(proof));
    await next.reader?.open(queryOf(study?.reader?.parameters ?? {}));
    if (next.reader) next.reader.notice = null;
    if (proof === press.proof) study = next;
  }

  $effect(() => {
    const { proof } = press;
    if (proof) untrack(() => void show(proof));
    else study = null;
  });

  function takeUp(manuscript: Manuscript): void {
    press.proof = complaint = null;
    drafts.replace(manuscript);
  }

  async function open(files: File[]): Promise<void> {
    try {
      takeUp(await withFiles(drafts.current, files));
    } catch (error) {
      complaint = (error as Error).message;
    }
  }
</script>

<main tabindex="-1">
  <div class="desk">
    {#if !study}<h1 class="spoken-only">Write a lesson</h1>{/if}
    <div class="tools">
      <StarterMenu {starters} earlier={drafts.earlier} onpick={takeUp} />
      <FileOpener
        label="Open files"
        accept=".md,.py,.js,.mjs,.cjs,.zip,image/*"
        multiple
        onopen={open}
      />
      <button class="button" disabled={!study} onclick={onread}>Full page</button>
      <button class="button primary" onclick={() => (isSharing = true)}>Share</button>
    </div>
    {#if complaint}<NoticeBar
        notice={{ text: complaint }}
        onclose={() => (complaint = null)}
      />{/if}
    <Sources bind:this={sources} {drafts} {press} />
    {#if !drafts.isSaved}<p role="status">
        This browser will not keep your draft. Download its folder from Share.
      </p>{/if}
    {#if study}<RunProgress runner={press.runner} />{/if}
    {#if press.problems.length > 0}<Problems
        problems={press.problems}
        ongoto={(problem) => sources.goTo(problem)}
      />{/if}
  </div>
  {#if study}
    <Preview {study} oninsert={(write) => sources.insert(write)} />
  {:else}
    <div class="empty">
      Your lesson appears here as you write. <RunProgress runner={press.runner} />
    </div>
  {/if}
</main>
{#if isSharing}<TakeAway
    manuscript={drafts.current}
    {press}
    {root}
    onclose={() => (isSharing = false)}
  />{/if}

<style>
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(19rem, 28%) minmax(0, 1fr);
    gap: var(--gap);
    height: calc(100dvh - var(--header));
    min-height: 30rem;
    padding: 0.7rem 0.9rem;
  }
  .desk,
  .tools {
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    min-width: 0;
  }
  .tools {
    flex-flow: row wrap;
    gap: 0.25rem;
  }
  p {
    margin: 0;
    color: var(--danger);
    font-size: var(--small);
  }
  .empty {
    display: grid;
    place-content: center;
    gap: 0.6rem;
    padding: 2rem 1rem;
    border: 1px dashed var(--edge-strong);
    border-radius: 0.75rem;
    color: var(--muted);
    font: 1.15rem var(--serif);
  }

  @media (width < 56rem) {
    main {
      grid-template: none / minmax(0, 1fr);
      height: auto;
      padding: 0.5rem 0.35rem;
    }
  }
</style>
