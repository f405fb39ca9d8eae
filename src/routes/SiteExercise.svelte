<script lang="ts">
  import ExerciseEditor from '$lib/reading/ExerciseEditor.svelte';
  import type { ExerciseProps } from '$lib/reading/study.svelte';
  import { interpreters } from './interpreters';

  const props: ExerciseProps = $props();
</script>

<ExerciseEditor {...props} {interpreters} />
