import type { View } from '../player/view';
import { catalogue } from './catalogue';

const components = import.meta.glob<Awaited<ReturnType<View['load']>>>([
  './*/View.svelte',
  '../../subjects/hanoi/views/*/View.svelte',
]);

export const views: View[] = catalogue.map((entry) => ({
  ...entry,
  load:
    components[`./${entry.name}/View.svelte`] ??
    components[`../../subjects/hanoi/views/${entry.name}/View.svelte`],
}));

export function viewsNamed(names: string[]): View[] {
  return names.flatMap((name) => views.filter((view) => view.name === name));
}
