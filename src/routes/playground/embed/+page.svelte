<script lang="ts">
  import ProgramEmbed from '$lib/features/site/ProgramEmbed.svelte';
  import { interpreters } from '../../interpreters';
</script>

<svelte:head><title>A recursive program · Unwind</title></svelte:head>

<ProgramEmbed {interpreters} />
