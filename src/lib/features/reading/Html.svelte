<script lang="ts">
  const { html }: { html: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- the compiler has sanitised it -->
{@html html}
