<script lang="ts">
  import type { TeacherNote } from '../../lesson/lesson';

  const { note }: { note: TeacherNote } = $props();
</script>

{#if note.aim}<p><b>Aim.</b> {note.aim}</p>{/if}
{#if note.minutes}<p><b>Time.</b> About {note.minutes} minutes.</p>{/if}
{#if note.slips?.length}
  <p><b>Slips to expect.</b></p>
  <ul>
    {#each note.slips as slip, index (index)}<li>{slip}</li>{/each}
  </ul>
{/if}

<style>
  p,
  ul {
    margin: 0.4em 0;
  }
</style>
