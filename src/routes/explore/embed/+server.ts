import { embeddedPage } from '$lib/features/share/standalone-page';
import { programs } from '../../explorer-programs.server';
import type { RequestHandler } from './$types';

export const trailingSlash = 'always';

export const GET: RequestHandler = () =>
  new Response(embeddedPage({ mode: 'explorer', programs }), {
    headers: { 'content-type': 'text/html; charset=utf-8' },
  });
