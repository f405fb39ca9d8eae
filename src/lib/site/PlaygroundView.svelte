<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import ExhibitStage from '../panels/ExhibitStage.svelte';
  import type { Sharing } from '../share/sharing';
  import Showroom from './Showroom.svelte';
  import { manuscriptFrom } from '../author/from-run';
  import { manuscriptParameters } from '../author/manuscript';
  import { queryOf, type Address } from '../player/address';
  import type { Position } from '../trace/trace';
  import { languageNames } from '../diagnosis/finding';
  import { languageSupport } from '../workbench/editor-setup';
  import Editor from '../workbench/Editor.svelte';
  import FileOpener from '../workbench/FileOpener.svelte';
  import Findings from '../workbench/Findings.svelte';
  import ProgramMenu from '../workbench/ProgramMenu.svelte';
  import RunButtons from '../workbench/RunButtons.svelte';
  import type { Interpreters } from '../workbench/runner.svelte';
  import RunProgress from '../workbench/RunProgress.svelte';
  import Bench from '../workbench/Bench.svelte';
  import NoticeBar from '../panels/NoticeBar.svelte';
  import { Playground } from './playground.svelte';

  interface Props {
    interpreters: Interpreters;
    address: Address;
    sharing: Sharing;
  }

  const { interpreters, address, sharing }: Props = $props();

  const playground = untrack(() => new Playground(interpreters, address));
  const { desk, runner } = playground;
  const { inspection, current } = $derived(playground);

  let editor: Editor | undefined = $state();
  let bench: Bench | undefined = $state();
  let showsInput = $state(false);

  onMount(() => {
    desk.restore();
    void playground.openLink();
  });

  // The address holds the program while the stage shows it, so a reload comes back to the step.
  $effect(() => {
    if (!current) return;
    let isOutdated = false;
    void playground.programParameters().then((parameters) => {
      if (!isOutdated) address.update({ ...parameters, ...current?.parameters });
    });
    return () => (isOutdated = true);
  });
  $effect(() => {
    if (current) address.update(current.parameters);
  });
  $effect(() => {
    if (
      desk.draft.stdin ||
      /input\(|prompt\(|stdin|readline|readFileSync/.test(desk.draft.source)
    ) {
      showsInput = true;
    }
  });

  function leaveLink(): void {
    address.update({ v: null, code: null, step: null, line: null, view: null });
  }

  async function run(): Promise<void> {
    await playground.run();
    await tick();
    bench?.showResults();
  }

  async function makeLesson(): Promise<void> {
    const parameters = await manuscriptParameters(manuscriptFrom(current!));
    location.assign(`${sharing.root}author/#${queryOf({ ...parameters, edit: '1' })}`);
  }

  function show(position: Position): void {
    inspection?.show(position);
    bench?.showStage();
  }
</script>

<svelte:window onhashchange={() => playground.openLink()} />

<Showroom
  exhibit={current?.hasRun ? current : null}
  {address}
  sharing={{ ...sharing, program: () => playground.programParameters() }}
>
  {#snippet children(actions)}
    <Bench bind:this={bench} title="Step through your own code">
      {#snippet tools()}
        <select
          class="button"
          aria-label="Language"
          bind:value={
            () => desk.draft.language, (language) => (leaveLink(), desk.chooseLanguage(language))
          }
        >
          {#each Object.entries(languageNames) as [value, name] (value)}<option {value}>
              {name}
            </option>{/each}
        </select>
        <ProgramMenu {desk} onpick={(draft) => (leaveLink(), playground.takeUp(draft))} />
        <FileOpener
          label="Open file"
          accept=".py,.js,.mjs,.cjs,.ts,.txt"
          onopen={([file]) => (leaveLink(), playground.openFile(file))}
        />
        {#if current?.hasRun}<button class="button" onclick={makeLesson}>Make a lesson</button>{/if}
        {@render actions()}
      {/snippet}
      {#snippet editors()}
        <Editor
          bind:this={editor}
          label="Your program"
          text={desk.draft.source}
          syntax={languageSupport[desk.draft.language]}
          faultyLine={current?.findings.find(({ addition }) => !addition)?.line}
          onedit={(source) => (leaveLink(), desk.editSource(source))}
          onrun={run}
        />
      {/snippet}
      <label hidden={!showsInput}>
        Input, one line for each time that the program asks
        <textarea
          rows="2"
          spellcheck="false"
          bind:value={() => desk.draft.stdin, (stdin) => (leaveLink(), desk.editInput(stdin))}
        ></textarea>
      </label>
      <div class="run">
        <RunButtons {runner} onrun={run} />
        <RunProgress {runner} />
        {#if runner.phase === 'idle'}
          <p role="status">
            {#if inspection && !current}Changed since the last run.{/if}
            {#if !desk.isSaved}This browser will not keep your draft.{/if}
          </p>
        {/if}
        {#if !showsInput}<button class="button" onclick={() => (showsInput = true)}>
            Input
          </button>{/if}
      </div>
      {#snippet results()}
        {#if playground.notice}
          <NoticeBar notice={playground.notice} onclose={() => (playground.notice = null)} />
        {/if}
        {#if inspection && runner.phase === 'idle' && !inspection.player.hidesFuture}
          <Findings
            {inspection}
            onshow={show}
            ongoto={(line) => editor?.goToLine(line)}
            onadd={(code) => {
              desk.editSource(`${desk.draft.source.trimEnd()}\n\n${code.trim()}\n`);
              void run();
            }}
          />
        {/if}
      {/snippet}
      {#snippet stage()}
        {#if inspection?.hasRun}
          {#key inspection}<ExhibitStage exhibit={inspection} />{/key}
        {:else}
          <div class="empty">
            <p>Paste a recursive program in Python or JavaScript, and press <b>Run</b>.</p>
            <p>
              Its calls appear here, one step at a time. If it plays the Tower of Hanoi, so do the
              pegs.
            </p>
          </div>
        {/if}
      {/snippet}
    </Bench>
  {/snippet}
</Showroom>

<style>
  label:not([hidden]) {
    display: grid;
    color: var(--muted);
    font-size: var(--small);
  }
  .run {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  .run > :global(p) {
    flex: 1;
    margin: 0 0.4rem;
    color: var(--muted);
    font-size: var(--small);
  }
  .empty {
    display: grid;
    place-content: center;
    height: 100%;
    padding: 1rem 2rem;
    border: 1px dashed var(--edge-strong);
    border-radius: 0.75rem;
    color: var(--muted);
    font: 1.15rem/1.5 var(--serif);
    text-align: center;
  }
  .empty p {
    max-width: 28rem;
    margin: 0.4em 0;
  }
</style>
