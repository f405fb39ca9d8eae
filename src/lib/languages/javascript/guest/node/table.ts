import { isObject } from '../host';
import { inspect } from './format';

type Column = [heading: string, cells: string[]];

function cell(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, {
    depth: isLarge ? -1 : 0,
    maxArrayLength: 3,
    breakLength: Infinity,
  } as never);
}

function columnsOf(data: object, only?: string[]): Column[] {
  if (data instanceof Map || data instanceof Set) {
    const values = [...data.values()].map(cell);
    const keys: Column[] = data instanceof Map ? [['Key', [...data.keys()].map(cell)]] : [];
    return [['(iteration index)', values.map((_, row) => `${row}`)], ...keys, ['Values', values]];
  }
  const rows = Object.values(data);
  const names = only ?? Object.keys(Object.assign({}, ...rows.filter(isObject)));
  const named = names.map((name): Column => [
    name,
    rows.map((row) =>
      isObject(row) && Object.hasOwn(row, name) ? cell(Reflect.get(row, name)) : '',
    ),
  ]);
  const values: Column[] = rows.every(isObject)
    ? []
    : [['Values', rows.map((row) => (isObject(row) ? '' : cell(row)))]];
  return [['(index)', Object.keys(data)], ...named, ...values];
}

/** The table that Node's `console.table` draws. */
export function formatTable(data: object, only?: string[]): string {
  const columns = columnsOf(data, only).map(([heading, cells]) => [heading, ...cells]);
  const widths = columns.map((texts) =>
    texts.reduce((most, { length }) => Math.max(most, length), 0),
  );
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = columns[0].map(
    (_, row) =>
      `│ ${columns.map((texts, index) => texts[row].padEnd(widths[index])).join(' │ ')} │`,
  );
  return [rule('┌┬┐'), head, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}
