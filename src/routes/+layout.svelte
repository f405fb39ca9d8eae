<script lang="ts">
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import Lazy from '$lib/ui/Lazy.svelte';
  import '$lib/ui/base.css';
  import SiteHeader from '$lib/features/site/SiteHeader.svelte';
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
    { label: 'Write', href: resolve('/author/'), isCurrent: page.route.id === '/author' },
  ]);
</script>

{#if page.route.id !== '/playground/embed'}<SiteHeader home={resolve('/')} {links} />{/if}
{@render children()}
{#if data.problems.length > 0}
  <Lazy load={() => import('$lib/features/author/Problems.svelte')}>
    {#snippet children(Problems)}<Problems problems={data.problems} isFloating />{/snippet}
  </Lazy>
{/if}
