import json from '#dist/repertoire.json?raw';
import type { Repertoire } from '$lib/explorer/repertoire';

export const repertoire: Repertoire = JSON.parse(json);
