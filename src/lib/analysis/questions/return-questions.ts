// Questions about the way back from the running call.
import type { Scene } from '../scene';
import { evaluate } from '../../trace/arithmetic';
import { code, say, words, type Sentence } from '../../trace/sentence';
import { formatCall, formatValue } from '../../trace/format';
import { childrenOf, eventAfter, returnedBy } from '../../trace/moment';
import type { Call, Position } from '../../trace/trace';
import { integerOf } from '../../trace/value';
import { sumTerms } from '../terms';
import { optionsFrom, type Guess } from './options';
import type { Posed } from './question';
import { slips } from './wrong-models';

export function askResume({ trace, notation }: Scene, position: Position): Posed | null {
  const { frames } = trace.at(position);
  if (frames.length < 2) return null;
  const [caller, call] = frames.slice(-2).map((frame) => frame.call);
  const following = eventAfter(trace, call);
  if (!following || trace.event(call.end!).kind !== 'return') return null;

  const name = (which: Call): Sentence => code(formatCall(which, notation));
  const resuming = (inner: Call): Sentence => {
    const after = eventAfter(trace, inner);
    const line = after?.kind === 'line' ? after.line : inner.callerLine;
    return say`${name(inner.parent!)}, at ${notation.lineName(line)}`;
  };
  const guesses: Guess[] = [
    [words('Nobody: the run is over'), slips.stopsAtBase],
    [
      frames.length > 2 ? resuming(frames[1].call) : null,
      'You may be skipping frames. A return goes back one frame only, to the call just below it on the stack.',
    ],
    [
      say`${name(caller)}, from its first line`,
      'You may be thinking of a loop. The caller does not start again: it carries on from where it paused.',
    ],
  ];
  return {
    prompt: say`When ${name(call)} returns, who carries on, and where?`,
    options: optionsFrom(resuming(call), guesses),
    settledAt: call.end!,
  };
}

/** The call's own sum, with each inner call taken for its argument: 4 + total(3) as 4 + 3. */
function oneStepOnly(scene: Scene, call: Call): number | null {
  const sum = sumTerms(scene, call)?.map((term) =>
    term.call ? `(${integerOf(term.call.args[0]?.value)})` : term.text,
  );
  const value = sum ? evaluate(sum.join(' ')) : NaN;
  return Number.isFinite(value) ? value : null;
}

export function askValue(scene: Scene, position: Position): Posed | null {
  const { trace, notation } = scene;
  const firstChild = (call: Call): Call | undefined => childrenOf(trace, call).next().value;
  const { frame } = trace.event(position);
  const call = position === 0n ? firstChild(frame) : frame;
  const value = call && returnedBy(trace, call);
  if (!call || !value) return null;

  const resultOf = (which: Call | undefined): string | null => {
    const result = which && returnedBy(trace, which);
    return result ? formatValue(result, notation, 40) : null;
  };
  let base = call;
  for (let inner; (inner = firstChild(base));) base = inner;
  const number = integerOf(value);

  const guesses: Guess[] = [
    [
      resultOf(base),
      'That is what the base case returns. It goes only to its caller, and each frame on the way back does its own work with it.',
    ],
    [
      oneStepOnly(scene, call)?.toString(),
      'You may have taken one step only. The inner call stands for its whole result, not for its argument.',
    ],
    [
      resultOf(firstChild(call)),
      'That is what its first inner call returns. This frame has its own work to do after that.',
    ],
    [words('Nothing'), 'This call does reach a return with a value. Follow its lines to the end.'],
    [
      Number.isSafeInteger(number) ? `${number! + 1}` : null,
      'That is one too many. Check what the base case returns.',
    ],
  ];
  return {
    prompt: say`What does ${code(formatCall(call, notation))} return?`,
    options: optionsFrom(resultOf(call)!, guesses),
    settledAt: call.end!,
  };
}
