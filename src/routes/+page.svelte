<script lang="ts">
  import { resolve } from '$app/paths';
  import Demo from '$lib/site/Demo.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<svelte:head>
  <title>Unwind: see recursion, step by step</title>
  <meta
    name="description"
    content="Lessons on recursion beside a live call stack and Tower of Hanoi pegs."
  />
</svelte:head>

<main>
  <div class="hero">
    <div>
      <h1>See recursion, step by step</h1>
      <p>
        Every call adds a frame to the stack, and every return takes one away. Watch a real program
        do it, forwards and backwards, at your own pace.
      </p>
      {#if data.cards.length > 0}
        <a
          class="button primary"
          href={resolve(`/lessons/${encodeURIComponent(data.cards[0].slug)}/`)}
        >
          Start the first lesson
        </a>
      {/if}
    </div>
    {#if data.demo}<Demo stage={data.demo} />{/if}
  </div>

  <h2 id="lessons">Lessons</h2>
  <ol>
    {#each data.cards as { slug, title, summary }, index (slug)}
      <li>
        <a class="card" href={resolve(`/lessons/${encodeURIComponent(slug)}/`)}>
          <small>Lesson {index + 1}</small>
          <b>{title}</b>
          {summary}
        </a>
      </li>
    {/each}
  </ol>
</main>

<style>
  main {
    max-width: 78rem;
    margin: 0 auto;
    padding: 1.5rem min(2rem, 3vw) 4rem;
  }
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1.9fr);
    align-items: center;
    gap: 1.5rem 3rem;
  }
  h1 {
    margin: 0;
    font: 600 clamp(2rem, 4vw, 3rem) / 1.1 var(--serif);
  }
  p {
    color: var(--muted);
    font: 1.15rem/1.5 var(--serif);
  }
  .primary {
    min-height: 2.75rem;
    padding: 0 1.2em;
    font-size: 1rem;
  }
  h2 {
    margin: 1.5rem 0 0.7rem;
    font: 600 1.5rem var(--serif);
    scroll-margin-top: 4rem;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--gap);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .card {
    display: block;
    height: 100%;
    padding: 0.9rem 1.1rem;
    color: var(--muted);
    font-size: 0.92rem;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  .card:hover {
    border-color: var(--accent);
  }
  b {
    display: block;
    margin-bottom: 0.2rem;
    color: var(--ink);
    font: 600 1.25rem var(--serif);
  }
  @media (width < 62rem) {
    .hero {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
