import type { Scene } from '../scene';
import type { Position } from '../../trace/trace';
import { askCalls, askDepth, askMoves } from './count-questions';
import { askCall, askMove, askOutput } from './next-questions';
import type { Ask, Posed, Question } from './question';
import { askResume, askValue } from './return-questions';

interface Kind {
  make(scene: Scene, position: Position): Posed | null;
  /** What a step must have, to tell an author why a question cannot be asked there. */
  needs: string;
  /** Where a quiz puts it: at any step, as a call begins, or before the run. */
  place: 'step' | 'call' | 'start';
}

export const kinds: Record<Ask, Kind> = {
  call: { make: askCall, place: 'step', needs: 'a call still to be made by another call' },
  move: { make: askMove, place: 'step', needs: 'pegs, and a move still to come' },
  resume: { make: askResume, place: 'call', needs: 'a running call that returns to another' },
  value: { make: askValue, place: 'call', needs: 'a running call that returns a value' },
  output: { make: askOutput, place: 'call', needs: 'something that the running call will print' },
  depth: { make: askDepth, place: 'start', needs: 'a run with calls' },
  moves: { make: askMoves, place: 'start', needs: 'pegs' },
  calls: { make: askCalls, place: 'start', needs: 'a run with calls' },
};

/** Null if the run has no such thing to predict at that position. */
export function questionAt(scene: Scene, position: Position, ask: Ask): Question | null {
  const question = kinds[ask].make(scene, position);
  return question && question.options.length > 1 ? { ...question, position } : null;
}

const TRIES = 12;

/** Goes round the kinds, each at a random step. It ends only if the run offers no question. */
export function* quizOn(scene: Scene, random: () => number): Generator<Question, null> {
  const { trace } = scene;
  const places = {
    start: () => 0n,
    step: () => trace.positionOf((trace.lastStep * BigInt(Math.floor(random() * 2 ** 30))) >> 30n),
    call: (): Position => trace.event(places.step()).frame.start,
  };
  for (let round = 0, isBarren = false; !isBarren; round++) {
    isBarren = true;
    for (const [ask, { place }] of Object.entries(kinds)) {
      // A question on the whole run has the same answer every time.
      if (place === 'start' && round % 4 > 0) continue;
      for (let tries = place === 'start' ? 1 : TRIES; tries > 0; tries--) {
        const question = questionAt(scene, places[place](), ask as Ask);
        if (!question) continue;
        isBarren = false;
        yield question;
        break;
      }
    }
  }
  return null;
}
