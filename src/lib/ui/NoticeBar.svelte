<script lang="ts">
  import type { Notice } from './notice';
  import Icon from './Icon.svelte';

  const { notice, onclose }: { notice: Notice; onclose: () => void } = $props();
</script>

<div class="card">
  <p role="alert">{notice.text}</p>
  {#if notice.retry}<button class="button" onclick={notice.retry}>Try again</button>{/if}
  <button class="button" aria-label="Dismiss" onclick={onclose}><Icon name="close" /></button>
</div>

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5rem;
    margin-bottom: var(--gap);
    padding: 0.3rem 0.4rem 0.3rem 0.85rem;
    border-color: var(--danger);
    background: var(--danger-wash);
    font-size: var(--small);
  }
  p {
    flex: 1;
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
