import { Op, UNSET } from '$lib/trace/tape';

/** Deep enough to see sharing and cycles, which would otherwise never end. */
const DEPTH = 2;

/** A Value of the trace, in the form that the replay gives. */
export function plain(value, depth = DEPTH) {
  if (value.kind === 'atom') return value.text;
  const length = depth > 0 ? value.length : 0;
  return { id: value.id, items: Array.from({ length }, (_, i) => plain(value.item(i), depth - 1)) };
}

/** Plays a tape from its start, and copies the whole state at every event. */
export function replay({ words, values, stopped }) {
  const unread = [...words];
  const objects = new Map();
  const calls = [{ name: '', line: 0, args: {}, variables: {} }];
  const stack = [calls[0]];
  const output = [];
  const states = [];

  function show(id, depth = DEPTH) {
    if (!objects.has(id)) return Array.isArray(values[id]) ? values[id][2] : String(values[id]);
    return { id, items: depth > 0 ? objects.get(id).map((item) => show(item, depth - 1)) : [] };
  }
  const showAll = (ids) => Object.fromEntries(Object.entries(ids).map(([k, id]) => [k, show(id)]));

  function happen(kind, detail) {
    const frames = stack.map((call) => ({ ...call, variables: showAll(call.variables) }));
    states.push({ kind, detail, frames, output: [...output] });
  }

  function readCall([, name, line, parameters]) {
    const variables = Object.fromEntries(parameters.map((name) => [name, unread.shift()]));
    return { name, line, variables, args: showAll(variables) };
  }

  happen('start');
  let kind = 'start';
  while (unread.length > 0) {
    const [op, operand] = unread.splice(0, 2);
    kind = Object.keys(Op).find((name) => Op[name] === op);
    if (kind === 'set') {
      const [name, id] = unread.splice(0, 2);
      if (id === UNSET) delete calls[operand].variables[values[name]];
      else calls[operand].variables[values[name]] = id;
    } else if (kind === 'items') {
      const [length, first, count] = unread.splice(0, 3);
      const items = objects.get(operand) ?? [];
      items.splice(first, count, ...unread.splice(0, count));
      objects.set(operand, items.slice(0, length));
    } else if (kind === 'line') {
      stack.at(-1).line = operand;
      happen(kind);
    } else if (kind === 'call' || kind === 'resume') {
      if (kind === 'call') calls.push(readCall(values[operand]));
      stack.push(kind === 'call' ? calls.at(-1) : calls[operand]);
      happen(kind);
    } else if (kind === 'helper') {
      const text = values[unread.shift()];
      readCall(values[operand]);
      if (text) output.push({ text, isInput: false });
      happen(kind, text);
    } else {
      if (['return', 'yield', 'unwind'].includes(kind)) stack.pop();
      if (kind === 'print' || kind === 'input') {
        output.push({ text: values[operand], isInput: kind === 'input' });
      }
      happen(kind, show(operand));
    }
  }
  if (stopped) happen('stop');
  else if (['start', 'line', 'change', 'set', 'items'].includes(kind)) happen('end');
  return states;
}

/** What the trace says at one position, in the form that the replay gives. */
export function stateAt(trace, position) {
  const { event, topLevel, frames } = trace.at(position);
  const byName = (list) => Object.fromEntries(list.map(({ name, value }) => [name, plain(value)]));
  return {
    kind: event.kind,
    detail: event.value ? plain(event.value) : event.text,
    frames: [topLevel, ...frames].map(({ call, line }) => ({
      name: call.name,
      line,
      args: byName(call.args),
      variables: byName(call.variables(position)),
    })),
    output: trace.output(position, Infinity).map(({ text, isInput }) => ({ text, isInput })),
  };
}
