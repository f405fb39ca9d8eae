import type { Parsed } from '../player/address';
import type { Scene } from '../../analysis/scene';

/** The parts of a stage, as addresses name them. `code` also holds the views. */
export const panelNames = [
  'pegs',
  'code',
  'stack',
  'output',
  'caption',
  'timeline',
  'controls',
] as const;

export type PanelName = (typeof panelNames)[number];

export function panelsOf({ puzzle, trace }: Scene): PanelName[] {
  const has = { pegs: puzzle !== null, output: trace.output(trace.lastPosition, 1).length > 0 };
  return panelNames.filter((name) => (name === 'pegs' || name === 'output' ? has[name] : true));
}

export function readPanels(
  query: URLSearchParams,
  offered: readonly PanelName[],
  usual: readonly PanelName[],
): Parsed<readonly PanelName[]> {
  const names: string[] =
    query
      .get('panels')
      ?.toLowerCase()
      .match(/[^\s,]+/g) ?? [];
  const value = offered.filter((name) => names.includes(name));
  const unknown = names.find((name) => !value.some((known) => known === name));
  return {
    value: value.length > 0 ? value : usual,
    complaint: unknown
      ? `There is no panel “${unknown.slice(0, 30)}” here. “panels” in the address can list: ${offered.join(', ')}.`
      : null,
  };
}
