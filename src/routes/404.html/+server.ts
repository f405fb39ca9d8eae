import missing from '$lib/features/site/missing.html?raw';
import type { RequestHandler } from './$types';

export const GET: RequestHandler = () =>
  new Response(missing, { headers: { 'content-type': 'text/html; charset=utf-8' } });
