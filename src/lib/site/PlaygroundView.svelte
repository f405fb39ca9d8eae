<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import Sheet from '../panels/Sheet.svelte';
  import Stage from '../panels/Stage.svelte';
  import type { Address } from '../player/address';
  import { MOST_LINK_CHARACTERS } from '../storage/packed';
  import type { Position } from '../trace/trace';
  import { views } from '../views/views';
  import { languageNames } from '../diagnosis/finding';
  import { languageSupport } from '../workbench/editor-setup';
  import Editor from '../workbench/Editor.svelte';
  import FileOpener from '../workbench/FileOpener.svelte';
  import Findings from '../workbench/Findings.svelte';
  import { programParameters } from '../workbench/program-link';
  import ProgramMenu from '../workbench/ProgramMenu.svelte';
  import RunButtons from '../workbench/RunButtons.svelte';
  import type { Interpreters } from '../workbench/runner.svelte';
  import RunProgress from '../workbench/RunProgress.svelte';
  import Bench from './Bench.svelte';
  import CopyField from './CopyField.svelte';
  import NoticeBar from '../panels/NoticeBar.svelte';
  import { Playground } from './playground.svelte';

  const { interpreters, address }: { interpreters: Interpreters; address: Address } = $props();

  const playground = untrack(() => new Playground(interpreters, address));
  const { desk, runner } = playground;
  const { inspection, current } = $derived(playground);

  let editor: Editor;
  let bench: Bench;
  let link: string | null = $state(null);
  let showsInput = $state(false);

  onMount(() => {
    desk.restore();
    void playground.openLink();
  });

  // The address holds the program while the stage shows it, so a reload comes back to the step.
  $effect(() => {
    if (!current) return;
    let isOutdated = false;
    void programParameters(current.shared).then((parameters) => {
      if (!isOutdated) address.update({ ...parameters, ...playground.place });
    });
    return () => (isOutdated = true);
  });
  $effect(() => {
    if (current) address.update(playground.place);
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
    bench.showResults();
  }

  function show(position: Position): void {
    inspection?.show(position);
    bench.showStage();
  }

  async function share(): Promise<void> {
    const parameters = Object.entries(await playground.linkParameters());
    const fragment = new URLSearchParams(
      parameters.filter((pair): pair is [string, string] => !!pair[1]),
    );
    link = new URL(`#${fragment}`, location.href).href;
  }
</script>

<svelte:window onhashchange={() => playground.openLink()} />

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
    <button class="button" onclick={share}>Share</button>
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
    {#if !showsInput}<button class="button" onclick={() => (showsInput = true)}>Input</button>{/if}
  </div>
  {#snippet results()}
    {#if playground.notice}
      <NoticeBar notice={playground.notice} onclose={() => (playground.notice = null)} />
    {/if}
    {#if inspection && runner.phase === 'idle'}
      <Findings
        {inspection}
        onshow={show}
        ongoto={(line) => editor.goToLine(line)}
        onadd={(code) => {
          desk.editSource(`${desk.draft.source.trimEnd()}\n\n${code.trim()}\n`);
          void run();
        }}
      />
    {/if}
  {/snippet}
  {#snippet stage()}
    {#if inspection?.hasRun}
      {#key inspection}<Stage player={inspection.player} {views} />{/key}
    {:else}
      <div class="empty">
        <p>Paste a recursive program in Python or JavaScript, and press <b>Run</b>.</p>
        <p>
          Its calls appear here, one step at a time. If it plays the Tower of Hanoi, so do the pegs.
        </p>
      </div>
    {/if}
  {/snippet}
</Bench>

{#if link}
  <Sheet title="Share" onclose={() => (link = null)}>
    {#if link.length > MOST_LINK_CHARACTERS}
      <p role="alert">This program is too long for a link. Send it as a file.</p>
    {:else}
      <CopyField label="Link" text={link} />
      <p>The link itself holds the program and the step. Nothing is uploaded.</p>
    {/if}
  </Sheet>
{/if}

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
