import * as v from 'valibot';
import { catalogue } from '../stage/views/catalogue';
import { name, numeric, text, whole } from '../analysis/setting-types';
import { lessonLimits } from './limits';
import { programName } from './program-name';

export const FORMAT_VERSION = 1;

export const sizeRange = v.pipe(
  v.strictObject(
    { min: whole, max: whole, default: v.optional(whole) },
    'must look like {min: 1, max: 8, default: 3}.',
  ),
  v.transform((range) => ({ ...range, default: range.default ?? range.min })),
  v.check(({ min, max }) => min <= max, 'has a min that is larger than its max.'),
  v.check(
    (range) => range.min <= range.default && range.default <= range.max,
    'has a default that is not between its min and its max.',
  ),
  v.check(
    ({ min, max }) => max - min < lessonLimits.sizes,
    `may offer at most ${lessonLimits.sizes} sizes.`,
  ),
);

const pegs = v.pipe(
  v.array(name, 'must be auto or a list, such as [A, B, C].'),
  v.minLength(3, 'must name at least three pegs.'),
  v.check((names) => new Set(names).size === names.length, 'names the same peg twice.'),
);

const template = v.pipe(
  text,
  v.check(
    (line) => line.includes('{from}') && line.includes('{to}'),
    'must contain both {from} and {to}.',
  ),
);

const moveShape = 'must look like {print: "{from} → {to}"} or {call: move, from: src, to: dst}.';
const printedMove = v.strictObject({ print: template }, moveShape);
const calledMove = v.strictObject(
  { call: name, from: name, to: name, disk: v.optional(name) },
  moveShape,
);

const viewNames = ['code', ...catalogue.map((view) => view.name)];
const viewName = v.picklist(viewNames, `must be among: ${viewNames.join(', ')}.`);

export const settingsSchema = v.object({
  unwind: v.optional(
    v.pipe(
      whole,
      v.maxValue(
        FORMAT_VERSION,
        ({ input }) =>
          `asks for lesson format ${input}, but this Unwind reads format ${FORMAT_VERSION}. Update Unwind.`,
      ),
    ),
  ),
  title: v.optional(text),
  summary: v.optional(text),
  order: v.optional(numeric(/^-?\d+(\.\d+)?$/, 'must be a number, such as 2.')),
  part: v.optional(text),
  teacher: v.optional(
    v.union(
      [
        // Notes made for other tools give a person's name here.
        v.pipe(
          v.string(),
          v.transform(() => undefined),
        ),
        v.partial(v.object({ aim: text, minutes: whole, slips: v.array(text) })),
      ],
      'must look like {aim: "…", minutes: 10, slips: ["…"]}.',
    ),
  ),
  program: v.optional(programName),
  call: v.optional(name),
  size: v.optional(sizeRange),
  input: v.optional(v.string('must be text.')),
  pegs: v.optional(v.lazy((given) => (given === 'auto' ? v.literal('auto') : pegs))),
  roles: v.optional(
    v.strictObject(
      { disks: name, from: name, to: name, spare: v.optional(name) },
      'must look like {disks: n, from: a, spare: b, to: c}; spare may be left out.',
    ),
  ),
  move: v.optional(v.lazy((move) => ('print' in Object(move) ? printedMove : calledMove))),
  helpers: v.optional(v.array(name, 'must be a list, such as [spare, solve].')),
  views: v.optional(v.array(viewName, 'must be a list, such as [tree, cost].')),
  view: v.optional(viewName),
  rule: v.optional(v.picklist(['adjacent', 'cyclic'], 'must be adjacent or cyclic.')),
  cost: v.optional(
    v.partial(
      v.strictObject(
        { calls: name, moves: name, depth: name },
        'must look like {moves: 2^n - 1}, with calls, moves or depth.',
      ),
    ),
  ),
  expect: v.optional(
    v.picklist(['error', 'stopped', 'illegal'], 'must be error, stopped or illegal.'),
  ),
});

export type Settings = v.InferOutput<typeof settingsSchema>;
export type Key = keyof Settings;

/** Keys that mean nothing without some others. */
export const companions: Partial<Record<Key, Key[]>> = {
  call: ['program'],
  size: ['call'],
  helpers: ['program'],
  views: ['program'],
  view: ['program'],
  pegs: ['program', 'roles', 'move'],
  roles: ['pegs'],
  move: ['pegs'],
  rule: ['pegs'],
  cost: ['size'],
  expect: ['program'],
};
