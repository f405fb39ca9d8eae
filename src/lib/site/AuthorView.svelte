<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Drafts } from '../author/drafts.svelte';
  import { manuscriptParameters, readManuscript, type Manuscript } from '../author/manuscript';
  import { Press } from '../author/press.svelte';
  import Problems from '../author/Problems.svelte';
  import Workroom from '../author/Workroom.svelte';
  import { containLinks } from '../embed/contained-links';
  import NoticeBar from '../panels/NoticeBar.svelte';
  import type { Address } from '../player/address';
  import type { Services } from '../reading/study.svelte';
  import type { WholeLesson } from '../share/standalone-page';
  import type { Interpreters } from '../workbench/runner.svelte';
  import RunProgress from '../workbench/RunProgress.svelte';
  import LessonView from './LessonView.svelte';

  interface Props {
    interpreters: Interpreters;
    loadExercise: Services['loadExercise'];
    starters: Manuscript[];
    /** Of this site's lessons. */
    slugs: string[];
    address: Address;
    root: string;
  }

  const { interpreters, loadExercise, starters, slugs, address, root }: Props = $props();

  const PAUSE_MS = 300;
  const drafts = untrack(() => new Drafts(starters));
  const press = untrack(
    () => new Press(interpreters, new Set([...slugs, ...starters.map(({ slug }) => slug)])),
  );
  /** The lesson in the address, which is read as a full page and touches no draft until it is edited. */
  let linked: Manuscript | null = $state.raw(null);
  let isOpen = $state(false);
  let complaint: string | null = $state(null);
  const manuscript = $derived(linked ?? drafts.current);

  const servicesFor = ({ runs }: WholeLesson): Services => ({
    loadRun: async (wanted) => runs.find(({ size }) => size === wanted)!,
    loadExercise,
    isTrial: true,
  });

  async function openLink(): Promise<void> {
    try {
      const found = await readManuscript(address.read());
      if (found || linked) [linked, press.proof, press.problems] = [found, null, []];
      if (found && address.read().has('edit')) edit();
    } catch (error) {
      complaint = (error as Error).message;
    }
    isOpen = true;
  }

  async function read(): Promise<void> {
    const { current } = drafts;
    address.update(await manuscriptParameters(current));
    linked = current;
  }

  function edit(): void {
    drafts.replace(linked!);
    linked = null;
    address.update(Object.fromEntries([...address.read().keys()].map((name) => [name, null])));
  }

  /** A link in a lesson is written for a page under `lessons/`, and an anchor would replace the fragment. */
  function leave(url: URL, isOurs: boolean): void {
    const path = url.href.slice(new URL(root, location.href).href.length);
    window.open(
      isOurs && slugs.includes(decodeURIComponent(path.split('/')[0]))
        ? `${root}lessons/${path}`
        : url,
      '_blank',
      'noopener',
    );
  }

  onMount(() => {
    drafts.restore();
    void openLink();
  });

  $effect(() => {
    const wanted = manuscript;
    if (!isOpen || untrack(() => press.proof && press.compiled) === wanted) return;
    const timer = setTimeout(
      () => press.compile(wanted),
      untrack(() => press.proof) ? PAUSE_MS : 0,
    );
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onhashchange={openLink} onclick={(event) => containLinks(event, leave)} />

<div class="notices">
  {#if complaint}<NoticeBar notice={{ text: complaint }} onclose={() => (complaint = null)} />{/if}
  {#if press.failure}
    <NoticeBar
      notice={{ text: press.failure, retry: () => press.compile(manuscript) }}
      onclose={() => (press.failure = null)}
    />
  {/if}
</div>

{#snippet editButton()}<button class="link-button" onclick={edit}>
    Edit this lesson
  </button>{/snippet}

{#if !isOpen}
  <main><h1 class="spoken-only">Write a lesson</h1></main>
{:else if !linked}
  <Workroom {drafts} {press} {starters} {root} {servicesFor} onread={read} />
{:else if press.proof}
  {#key press.proof}
    <LessonView
      lesson={press.proof.lesson}
      services={servicesFor(press.proof)}
      {address}
      label={editButton}
    />
  {/key}
{:else}
  <main>
    <h1 class="page-title">
      {press.problems.length > 0 ? 'This lesson has mistakes' : 'Opening the lesson'}
    </h1>
    <RunProgress runner={press.runner} />
    {#if press.problems.length > 0}<Problems problems={press.problems} />{/if}
    {@render editButton()}
  </main>
{/if}

<style>
  main {
    max-width: 36rem;
    margin: 12dvh auto;
    padding: 0 1rem;
  }
  .notices {
    position: fixed;
    z-index: 5;
    right: 0.6rem;
    bottom: 0;
    left: 0.6rem;
  }
</style>
