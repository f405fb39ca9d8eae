import type { View } from '../player/view';

const hasJobs: View['appliesTo'] = ({ puzzle, roles }) => puzzle !== null && 'disks' in roles;

/**
 * Every view, in the order of their tabs. A new view is one line here, and `View.svelte` in a folder
 * of its name. No component is imported here, so that the lesson compiler can read the list.
 */
// prettier-ignore
export const catalogue: Omit<View, 'load'>[] = [
  { name: 'tree', label: 'Call tree', appliesTo: () => true, keepsSecrets: true },
  { name: 'leap', label: 'Leap of faith', appliesTo: hasJobs, isSmall: true },
  { name: 'legal', label: 'Why legal', appliesTo: hasJobs, isSmall: true },
  { name: 'recurrence', label: 'Recurrence', appliesTo: () => true },
  { name: 'cost', label: 'Cost', appliesTo: () => true },
  { name: 'map', label: 'State map', appliesTo: ({ puzzle }) => puzzle?.pegs.length === 3 },
  { name: 'binary', label: 'Binary counter', appliesTo: ({ puzzle }) => puzzle?.pegs.length === 3 && !puzzle.rule },
];
