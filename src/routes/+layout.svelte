<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import '$lib/site/base.css';
  import SiteHeader from '$lib/site/SiteHeader.svelte';
  import type { LayoutProps } from './$types';

  const { data, children }: LayoutProps = $props();

  const links = $derived([
    {
      label: 'Lessons',
      href: `${resolve('/')}#lessons`,
      isCurrent: page.route.id === '/lessons/[slug]',
    },
    { label: 'Play', href: resolve('/play/'), isCurrent: page.route.id === '/play' },
    { label: 'Explore', href: resolve('/explore/'), isCurrent: page.route.id === '/explore' },
    {
      label: 'Playground',
      href: resolve('/playground/'),
      isCurrent: page.route.id === '/playground',
    },
  ]);
</script>

{#if page.route.id !== '/playground/embed'}<SiteHeader home={resolve('/')} {links} />{/if}
{#if data.problems.length > 0}<pre role="alert">{data.problems.join('\n')}</pre>{/if}
{@render children()}

<style>
  pre {
    margin: 0;
    padding: 0.8rem 2rem;
    background: var(--danger-wash);
    color: var(--danger);
    font-size: var(--small);
    white-space: pre-wrap;
  }
</style>
