<script lang="ts">
  import { encode } from 'uqr';

  const { text }: { text: string } = $props();

  /** A denser code cannot be read from across a room. */
  const MOST_CHARACTERS = 1200;
  const code = $derived(text.length > MOST_CHARACTERS ? null : encode(text, { border: 4 }));
  const path = $derived(
    code?.data
      .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

{#if code}
  <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label="QR code of the link">
    <rect width="100%" height="100%" fill="#fff" />
    <path d={path} fill="#000" shape-rendering="crispEdges" />
  </svg>
{:else}
  <p>This link is too long for a QR code.</p>
{/if}

<style>
  svg {
    display: block;
    width: min(100%, 58dvh);
    margin: 0.5rem auto;
    forced-color-adjust: none;
  }
</style>
