<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    tone: 'good' | 'bad' | 'plain';
    title: string;
    /** Code stands between backticks. */
    detail: string;
    children?: Snippet;
  }

  const { tone, title, detail, children }: Props = $props();
</script>

{#snippet words(text: string)}
  {#each text.split('`') as part, index (index)}{#if index % 2}<code>
        {part}
      </code>{:else}{part}{/if}{/each}
{/snippet}

<div class={['card remark', tone]}>
  <p role={tone === 'bad' ? 'alert' : 'status'}>
    <b>{@render words(title)}</b>
    {@render words(detail)}
  </p>
  {#if children}<div class="actions">{@render children()}</div>{/if}
</div>

<style>
  .remark {
    flex: none;
    padding: 0.55rem var(--pad);
    font: 0.9rem/1.4 var(--sans);
    overflow-wrap: anywhere;
  }
  .remark p {
    margin: 0;
  }
  b {
    display: block;
  }
  .good {
    border-color: var(--good);
    background: var(--good-wash);
  }
  .bad {
    border-color: var(--danger);
    background: var(--danger-wash);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .actions > :global(*) {
    margin-top: 0.4rem;
  }
</style>
