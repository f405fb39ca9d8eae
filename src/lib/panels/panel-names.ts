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
