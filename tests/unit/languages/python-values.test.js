import { expect, test } from 'vitest';
import { eventsOfKind, lines, pythonTracer, variablesAt, written } from '../support/python';

const traceOf = pythonTracer();

/** The variables of every frame, at each print. */
async function atPrints(...source) {
  const trace = await traceOf(lines(...source));
  expect(trace.outcome).toEqual({});
  return eventsOfKind(trace, 'print').map(({ position }) => variablesAt(trace, position));
}

test('a shared list is one object; arguments and returned values stay as they were', async () => {
  const trace = await traceOf(
    lines(
      'def f(xs, n):',
      '    xs.append(n)',
      '    if n: f(xs, n - 1)',
      '    return xs',
      'f([], 1).clear()',
    ),
  );
  const [inner] = eventsOfKind(trace, 'return');
  const seen = [inner.call, inner.frame].map((call) => call.variables(inner.position)[0].value);
  expect(seen.map(({ id }) => id)).toEqual([inner.value.id, inner.value.id]);
  expect(seen.map(written)).toEqual(['[1, 0]', '[1, 0]']);
  expect([inner.frame, inner.call].map(({ args }) => written(args[0].value))).toEqual([
    '[]',
    '[1]',
  ]);
});

test('a value returned earlier does not follow later changes', async () => {
  const trace = await traceOf(lines('def f(): return [1]', 'xs = f()', 'xs.append(2)'));
  expect(written(eventsOfKind(trace, 'return')[0].value)).toBe('[1]');
  expect(variablesAt(trace, trace.lastPosition)[0].xs).toBe('[1, 2]');
});

test.each([
  ['[1.5, True, None, 10**20, "a"]', '[1.5, True, None, 100000000000000000000, "a"]'],
  ['[1, True, 1.0, (1,), (), {2}]', '[1, True, 1.0, (1,), (), {2}]'],
  ['[]; x.append(x)', '[↻]'],
  ['Node(); x.child = Node(); x.child.parent = x', 'Node(child: Node(parent: ↻))'],
  ['namedtuple("Pair", "a b")(1, 2)', 'Pair(a: 1, b: 2)'],
  ['deque([1, 2]); x.rotate()', 'deque([2, 1])'],
  ['defaultdict(list); x["k"]', 'defaultdict({"k": []})'],
  ['{"a": 1, "b": 2}; del x["a"]', '{"b": 2}'],
  ['[[0]]; x[0][0] = False', '[[False]]'],
  ['[3, 1, 2]; x.sort(); x.pop()', '[1, 2]'],
])('x = %s', async (statements, expected) => {
  const [[{ x }]] = await atPrints(
    'from collections import *',
    'class Node:',
    '    def __repr__(self): raise SystemError("the recorder must not call this")',
    `x = ${statements.replaceAll('; ', '\n')}`,
    'print()',
  );
  expect(x).toBe(expected);
});

test.each([
  ['a method kept in a variable', ['add = xs.append', 'add(2)']],
  ['a variable that hides a function', ['def add(n): pass', 'add = xs.append', 'add(2)']],
  ['a variable that hides a built-in', ['len = xs.append', 'len(2)']],
  [
    'an import named like a method',
    ['from bisect import *', 'class A:', '    def insort(self): pass', 'insort(xs, 2)'],
  ],
  ['a statement of several lines', ['xs += [', '    2,', ']']],
  ['a global', ['def f():', '    global xs', '    xs = [1, 2]', 'f()']],
  ['a call that lets go of it', ['def f(ys): ys = ys.append(2)', 'f(xs)']],
])('a change is seen when made through %s', async (_, change) => {
  const [[{ xs }]] = await atPrints('xs = [1]', ...change, 'print()');
  expect(xs).toBe('[1, 2]');
});

test('a change is seen on the line that first takes hold of the object', async () => {
  const [[, { ys }]] = await atPrints(
    'def make(): return [1]',
    'def f():',
    '    ys = make(); ys.append(2)',
    '    print()',
    'f()',
  );
  expect(ys).toBe('[1, 2]');
});

test('variables come and go', async () => {
  const states = await atPrints(
    'def f(n):',
    '    for i in [7]:',
    '        print()',
    '    del n',
    '    try: 1 / 0',
    '    except Exception as error:',
    '        print()',
    '    print()',
    'f(1)',
  );
  expect(states.map(([, locals]) => locals)).toEqual([
    { n: '1', i: '7' },
    { i: '7', error: '<ZeroDivisionError>' },
    { i: '7' },
  ]);
});

test('a nonlocal variable changes in the call that owns it', async () => {
  const [[, outer, ...inner]] = await atPrints(
    'def outer():',
    '    count = 0',
    '    def inner(n):',
    '        nonlocal count',
    '        count += 1',
    '        inner(n - 1) if n else print()',
    '    inner(1)',
    'outer()',
  );
  expect([outer.count, ...inner]).toEqual(['2', { n: '1' }, { n: '0' }]);
});

test('a closure that is handed down still changes the call that made it', async () => {
  const [[, first, second]] = await atPrints(
    'def f(n, given=None):',
    '    def bump():',
    '        nonlocal n',
    '        n += 10',
    '        print()',
    '    given() if given else f(n + 1, bump)',
    'f(1)',
  );
  expect([first.n, second.n]).toEqual(['11', '2']);
});

test('a closure that outlives its maker shows what it captured', async () => {
  const states = await atPrints(
    'def counter(count):',
    '    def bump():',
    '        nonlocal count',
    '        print()',
    '        count += 1',
    '    return bump',
    'bump = counter(5); bump(); bump()',
  );
  expect(states.map(([, locals]) => locals)).toEqual([{ count: '5' }, { count: '6' }]);
});

test('a generator keeps its variables through a pause, and takes what is sent', async () => {
  const [[, locals]] = await atPrints(
    'def g(xs):',
    '    a = 1',
    '    b = yield xs.append(a)',
    '    print()',
    '    yield',
    'it = g([]); next(it); it.send(2)',
  );
  expect(locals).toEqual({ xs: '[1]', a: '1', b: '2' });
});
