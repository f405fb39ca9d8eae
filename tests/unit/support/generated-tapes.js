import fc from 'fast-check';
import { Op, TAPE_VERSION, UNSET } from '$lib/trace/tape';

const names = ['a', 'b', 'c'];
const atoms = ['', 'text\n', 7, -1, ['atom', 'nothing', 'None']];
const routines = [
  ['routine', 'f', 1, ['a'], false],
  ['routine', 'g', 5, ['a', 'b'], false],
  ['routine', 'lambda', 9, [], true],
];

/** Turns arbitrary choices into a tape that a recorder could have written. */
function writeTape(choices, stopped) {
  const values = [...names, ...atoms, ...routines];
  const usable = atoms.map((atom) => values.indexOf(atom));
  const lengths = new Map();
  const words = [];
  const live = [0];
  const paused = [];
  let calls = 0;

  for (const [action, x, y, z] of choices) {
    const pick = (list, choice) => list[choice % list.length];
    const routine = pick(routines, x);
    const args = routine[3].map((_, index) => pick(usable, y + index * z));
    const text = values.indexOf('text\n');
    if (action === 'line') words.push(Op.line, 1 + (x % 12));
    else if (action === 'call') {
      words.push(Op.call, values.indexOf(routine), ...args);
      live.push(++calls);
    } else if (action === 'helper') {
      words.push(Op.helper, values.indexOf(routine), z % 2 ? text : values.indexOf(''), ...args);
    } else if (action === 'resume' && paused.length > 0) {
      live.push(...paused.splice(x % paused.length, 1));
      words.push(Op.resume, live.at(-1));
    } else if (['return', 'yield', 'unwind'].includes(action) && live.length > 1) {
      words.push(Op[action], action === 'unwind' ? text : pick(usable, x));
      const left = live.pop();
      if (action === 'yield') paused.push(left);
    } else if (['print', 'input', 'raise'].includes(action)) words.push(Op[action], text);
    else if (action === 'set') {
      words.push(Op.set, pick(live, x), y % names.length, z % 5 ? pick(usable, z) : UNSET);
    } else if (action === 'object') {
      const id = values.push(['object', 'sequence', '[', ']', true]) - 1;
      usable.push(id, id);
      lengths.set(id, 0);
      words.push(Op.items, id, 0, 0, 0);
    } else if (action === 'change' && lengths.size > 0) {
      const id = pick([...lengths.keys()], x);
      const first = y % (lengths.get(id) + 1);
      const items = Array.from({ length: z % 3 }, (_, index) => pick(usable, x + z + index));
      const end = first + items.length;
      lengths.set(id, z % 2 ? end : Math.max(end, lengths.get(id)));
      words.push(Op.items, id, lengths.get(id), first, items.length, ...items, Op.change, id);
    }
  }
  return { version: TAPE_VERSION, words, values, stopped };
}

const action = fc.constantFrom(
  ...'line line call call call return return yield resume unwind raise'.split(' '),
  ...'print input helper set set set object change change'.split(' '),
);
const choice = fc.nat(1000);

export const tapes = fc
  .tuple(
    fc.array(fc.tuple(action, choice, choice, choice), { maxLength: 80, size: 'max' }),
    fc.constantFrom(undefined, 'steps'),
  )
  .map(([choices, stopped]) => writeTape(choices, stopped));

export function forAll(...arbitrariesAndCheck) {
  fc.assert(fc.property(...arbitrariesAndCheck), { seed: 1883, numRuns: 150 });
}
