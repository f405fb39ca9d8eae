import notices from '#dist/licences.txt?raw';
import type { RequestHandler } from './$types';

export const GET: RequestHandler = () =>
  new Response(notices, { headers: { 'content-type': 'text/plain; charset=utf-8' } });
