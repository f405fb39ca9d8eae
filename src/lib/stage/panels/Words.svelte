<script lang="ts">
  import type { Sentence } from '../../trace/sentence';

  const { sentence }: { sentence: Sentence } = $props();
</script>

{#each sentence as { text, isCode }, index (index)}{#if isCode}<code>
      {text}
    </code>{:else}{text}{/if}{/each}

<style>
  code,
  :global(.prose .task) code {
    display: inline;
    font-size: 0.93em;
    font-weight: 650;
    line-height: 1;
    word-spacing: -0.2em;
  }
</style>
