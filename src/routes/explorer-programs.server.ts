import json from '#dist/explorer.json?raw';
import type { ExplorerPrograms } from '$lib/features/explorer/programs';

export const programs: ExplorerPrograms = JSON.parse(json);
