import type { Call } from '../../../trace/trace';
import type { Compound, Value } from '../../../trace/value';
import { keyOf } from '../recorded-puzzle';
import { MOST_DISKS } from '../replay';
import { nameOf } from './labels';
import { itemsOf } from './lines';
import type { Scope } from './site';
import { distinct } from './tally';

const MOST_MEMBERS = 40;
const MOST_FRAMES = 6;

/** A list that may be a peg. */
export interface PegList {
  name: string;
  /** What an argument would be if it stood for this peg: the list, its holder or its name. */
  aliases: string[];
  at(position: number): Compound;
}

interface Member {
  name: string;
  value: Value;
  /** What is in its place at another time: a program may replace a list instead of changing it. */
  at(position: number): Value;
}

const isList = (value: Value): value is Compound =>
  value.kind === 'compound' && value.shape === 'sequence';

const later = (object: Compound, position: number): Compound => object.at?.(position) ?? object;

function membersOf(object: Compound): Member[] {
  const items = itemsOf(object, MOST_MEMBERS);
  return items.flatMap((value, index) => {
    if (!isList(object) && index % 2 === 0) return [];
    const name = object.shape === 'sequence' ? String(index) : keyOf(items[index - 1]);
    return { name, value, at: (position) => later(object, position).item(index) };
  });
}

/** A member that is a list, or an object around one list. */
function pegListOf(member: Member): PegList | null {
  const { name, value } = member;
  if (value.kind === 'atom') return null;
  const inner = membersOf(value).filter((part) => isList(part.value));
  const holder =
    inner.length === 1 ? inner[0] : inner.length === 0 && isList(value) ? member : null;
  if (!holder) return null;
  return {
    name: nameOf(value) ?? name,
    aliases: [keyOf(value), name, nameOf(value) ?? name],
    at(position) {
      const list = holder.at(position);
      return isList(list) ? list : (holder.value as Compound);
    },
  };
}

function* groupsIn(members: Member[], depth: number): Generator<PegList[]> {
  for (const { value } of depth > 0 ? members : []) {
    if (value.kind === 'compound' && value.length <= MOST_MEMBERS) {
      yield* groupsIn(membersOf(value), depth - 1);
    }
  }
  const lists = members.flatMap((member) => pegListOf(member) ?? []);
  const ids = lists.map(({ aliases }) => aliases[0]);
  if (lists.length >= 3) yield lists.filter((_, index) => ids.indexOf(ids[index]) === index);
}

/** Lists that are kept side by side at a position. Outer frames come first: they hold the names. */
export function* listGroupsAt({ trace }: Scope, position: number): Generator<PegList[]> {
  const calls: Call[] = [];
  for (let call: Call | null = trace.event(BigInt(position)).frame; call; call = call.parent) {
    calls.push(call);
  }
  for (const call of calls.reverse().slice(0, MOST_FRAMES)) {
    const members = call
      .variables(BigInt(position))
      .slice(0, MOST_MEMBERS)
      .map(({ name, value }) => ({
        name,
        value,
        at: (time: number) => (value.kind === 'compound' ? later(value, time) : value),
      }));
    yield* groupsIn(members, 2);
  }
}

/** The disks of a list, if it could be a tower. */
export function disksOf(list: Compound): string[] | null {
  if (list.length === 0 || list.length > MOST_DISKS) return null;
  const disks = itemsOf(list).map(keyOf);
  return distinct(disks).length === disks.length ? disks : null;
}
