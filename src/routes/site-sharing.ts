import { resolve } from '$app/paths';
import type { Sharing } from '$lib/features/share/sharing';

export function siteSharing(title: string, page: string, embed = `${page}embed/`): Sharing {
  const loadSheet: Sharing['loadSheet'] = () => import('$lib/features/share/ShareSheet.svelte');
  return { title, root: resolve('/'), page, embed, loadSheet };
}
