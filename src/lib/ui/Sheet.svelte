<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    isWide?: boolean;
    children: Snippet;
  }

  const { title, onclose, isWide, children }: Props = $props();

  let dialog: HTMLDialogElement;
  $effect(() => dialog.showModal());
</script>

<dialog class={['card', { isWide }]} aria-label={title} closedby="any" bind:this={dialog} {onclose}>
  <div>
    <h2>{title}</h2>
    <button class="button" aria-label="Close" onclick={() => dialog.close()}>
      <Icon name="close" />
    </button>
  </div>
  {@render children()}
</dialog>

<style>
  dialog {
    width: min(34rem, 100vw - 1rem);
    max-width: none;
    padding: 1rem 1.25rem;
    color: var(--ink);
    font: 0.9rem/1.4 var(--sans);
  }
  .isWide {
    width: min(50rem, 100vw - 1rem);
    margin-top: min(3rem, 3dvh);
  }
  dialog::backdrop {
    background: #10131c99;
  }
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  h2 {
    margin: 0;
    font: 600 1.3rem var(--serif);
  }
</style>
