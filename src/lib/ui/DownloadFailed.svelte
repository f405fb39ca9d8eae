<!-- A browser remembers that a module failed, so only a reload fetches it again. -->
<p role="alert">
  This part could not be downloaded.
  <button class="button" onclick={() => location.reload()}>Try again</button>
</p>

<style>
  p {
    margin: auto;
    font: var(--small) var(--sans);
  }
</style>
