import { embeddedPage } from '$lib/share/standalone-page';
import { repertoire } from '../../repertoire.server';
import type { RequestHandler } from './$types';

export const trailingSlash = 'always';

export const GET: RequestHandler = () =>
  new Response(embeddedPage({ mode: 'explorer', repertoire }), {
    headers: { 'content-type': 'text/html; charset=utf-8' },
  });
