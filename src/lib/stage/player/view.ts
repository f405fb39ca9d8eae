import type { Component } from 'svelte';
import type { Player } from './player.svelte';
import type { Scene } from '../../analysis/scene';

/** A picture of the step that takes the place of the code, and is downloaded when first shown. */
export interface View {
  /** As lessons and addresses write it. */
  name: string;
  label: string;
  appliesTo(scene: Scene): boolean;
  load(): Promise<{ default: Component<{ player: Player }> }>;
  /** It has only words and controls, and leaves most of the room to the pegs. */
  isSmall?: boolean;
  /** It shows nothing of what is still to come while `player.hidesFuture` is set. */
  keepsSecrets?: boolean;
}
