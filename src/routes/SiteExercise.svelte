<script lang="ts">
  import ExerciseEditor from '$lib/features/reading/ExerciseEditor.svelte';
  import type { ExerciseProps } from '$lib/features/reading/lesson-visit.svelte';
  import { interpreters } from './interpreters';

  const props: ExerciseProps = $props();
</script>

<ExerciseEditor {...props} {interpreters} />
