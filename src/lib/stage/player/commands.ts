import { nextMove, previousMove } from '../../subjects/hanoi/puzzle';
import { clamp } from '../../trace/search';
import { out, over } from '../../trace/stepping';
import type { Position } from '../../trace/trace';
import { speeds, type Player } from './player.svelte';

/** Something that a button or a key does. Buttons, keys and the help sheet all come from here. */
export interface Command {
  label: string;
  /** As in `aria-keyshortcuts`. */
  key: string;
  hint?: string;
  needsPuzzle?: boolean;
  canRun(player: Player): boolean;
  run(player: Player): void;
}

type Action = Pick<Command, 'canRun' | 'run'>;

function goingTo(destination: (player: Player) => Position): Action {
  return {
    canRun: (player) => destination(player) !== player.position,
    run: (player) => player.seek(destination(player)),
  };
}

const stepping = (move: typeof over): Action =>
  goingTo(({ scene, position, byLine }) => move(scene.trace, position, byLine));

const moving = (move: typeof nextMove): Action & Pick<Command, 'needsPuzzle'> => ({
  needsPuzzle: true,
  ...goingTo(({ scene, position }) => (scene.puzzle ? move(scene.puzzle, position) : position)),
});

const always = (run: Command['run']): Action => ({ canRun: () => true, run });

const changingSpeed = (by: number): Action =>
  always((player) => {
    player.speed = speeds[clamp(speeds.indexOf(player.speed) + by, 0, speeds.length - 1)];
  });

export const commands = {
  next: { label: 'Next step', key: 'ArrowRight', ...goingTo((player) => player.nextPosition) },
  previous: {
    label: 'Previous step',
    key: 'ArrowLeft',
    ...goingTo((player) => player.previousPosition),
  },
  nextMove: { label: 'Next move', key: 'Shift+ArrowRight', ...moving(nextMove) },
  previousMove: { label: 'Previous move', key: 'Shift+ArrowLeft', ...moving(previousMove) },
  over: { label: 'Step over', key: 'O', hint: 'Run a whole call as one step', ...stepping(over) },
  out: { label: 'Step out', key: 'U', hint: 'Finish the current call', ...stepping(out) },
  start: { label: 'Go to start', key: 'Home', ...goingTo(() => 0n) },
  end: { label: 'Go to end', key: 'End', ...goingTo(({ scene }) => scene.trace.lastPosition) },
  play: { label: 'Play or pause', key: 'P', ...always((player) => player.togglePlay()) },
  faster: { label: 'Faster', key: 'F', ...changingSpeed(1) },
  slower: { label: 'Slower', key: 'S', ...changingSpeed(-1) },
  byLine: {
    label: 'Line by line',
    key: 'L',
    hint: 'Stop at every line of code too',
    ...always((player) => (player.byLine = !player.byLine)),
  },
} satisfies Record<string, Command>;

export function commandsFor({ scene }: Player): Command[] {
  return Object.values<Command>(commands).filter(({ needsPuzzle }) => scene.puzzle || !needsPuzzle);
}
