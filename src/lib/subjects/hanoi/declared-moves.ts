import { pegIndex, type PlacedAttempt } from './recorded-puzzle';
import type { Attempt } from './rules';
import { formatValue, listed, plainNotation } from '../../trace/format';
import type { Trace, TraceEvent } from '../../trace/trace';
import { integerOf, valueNamed, type Value } from '../../trace/value';
import { stepsOf } from '../../trace/moment';

/** How a lesson says what a move is. */
export type MoveRule =
  { print: string } | { call: string; from: string; to: string; disk?: string };

export class UnreadableMove extends Error {}

type MoveReader = (event: TraceEvent) => Attempt | null;

const literally = (text: string): string =>
  text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');

function printedMoves(template: string, pegs: string[]): MoveReader {
  const seen = new Set<string>();
  const parts = template.split(/\{(from|to|disk)\}/).map((part, index) => {
    if (index % 2 === 0) return literally(part);
    if (seen.has(part)) return `\\k<${part}>`;
    seen.add(part);
    return `(?<${part}>${part === 'disk' ? '\\d+' : pegs.map(literally).join('|')})`;
  });
  const pattern = new RegExp(`^${parts.join('')}$`);

  return (event) => {
    if (event.kind !== 'print') return null;
    const moves = event.text
      .split('\n')
      .map((line) => pattern.exec(line.trim())?.groups)
      .filter((groups) => groups !== undefined);
    if (moves.length === 0) return null;
    if (moves.length > 1) {
      throw new UnreadableMove(
        `Line ${event.line} prints several moves at once. Print each by itself.`,
      );
    }
    const [{ from, to, disk }] = moves;
    return { from: pegs.indexOf(from), to: pegs.indexOf(to), ...(disk && { disk: Number(disk) }) };
  };
}

function calledMoves(rule: Extract<MoveRule, { call: string }>, pegs: string[]): MoveReader {
  return (event) => {
    if (event.kind !== 'helper') return null;
    const { args } = event.call;

    function argument(name: string, read: (value: Value) => number, expected: string): number {
      const value = valueNamed(args, name);
      if (!value) {
        const names = listed(args.map((arg) => arg.name)) || 'none';
        throw new UnreadableMove(`${rule.call} has no parameter called ${name}. It has ${names}.`);
      }
      if (read(value) >= 0) return read(value);
      const given = `${name} = ${formatValue(value, plainNotation)}`;
      throw new UnreadableMove(`${rule.call} is called with ${given}, which is not ${expected}.`);
    }
    const peg = (name: string): number =>
      argument(name, (value) => pegIndex(pegs, value), `one of the pegs ${listed(pegs)}`);
    const disk = (name: string): number =>
      argument(name, (value) => integerOf(value) ?? -1, 'the number of a disk');

    return { from: peg(rule.from), to: peg(rule.to), ...(rule.disk && { disk: disk(rule.disk) }) };
  };
}

export function movesIn(trace: Trace, rule: MoveRule, pegs: string[]): PlacedAttempt[] {
  const read = 'print' in rule ? printedMoves(rule.print, pegs) : calledMoves(rule, pegs);
  return [...stepsOf(trace)].flatMap((event) => {
    const attempt = read(event);
    return attempt ? [{ ...attempt, position: Number(event.position) }] : [];
  });
}

export function explainNoMoves(trace: Trace, rule: MoveRule, pegs: string[]): string {
  if ('call' in rule) return `"move" matches nothing: the program never calls ${rule.call}.`;
  const last = trace.output(trace.lastPosition, 1).at(0)?.text.trim();
  const printed = last ? `The last thing that it prints is "${last.slice(0, 80)}".` : '';
  const wanted = `a line like "${rule.print}" with the pegs ${listed(pegs)}`;
  return `"move" matches nothing: the program never prints ${wanted}. ${printed}`.trim();
}
