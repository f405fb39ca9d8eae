import { describe, expect, test } from 'vitest';
import { eventsOfKind, lines, outline, pythonTracer, stdoutOf } from '../support/python';

const traceOf = pythonTracer();
const stepsOf = async (...source) => outline(await traceOf(lines(...source)));

describe('calls', () => {
  test('arguments are named in the order of the def, however they were passed', async () => {
    expect(
      await stepsOf('def f(a, b=2, *rest, key, **more): return a + b', 'f(1, 5, 6, z=0, key=None)'),
    ).toEqual(['call f(1, 5, (6,), None, {"z": 0})', 'return 6']);
  });

  test('methods and callbacks get frames; class bodies and comprehensions do not', async () => {
    expect(
      await stepsOf(
        'class Box:',
        '    def __init__(self, n): self.n = n',
        'max([Box(n) for n in (i for i in [4])], key=lambda box: box.n)',
      ),
    ).toEqual(['call __init__(Box(), 4)', 'return None', 'call lambda(Box(n: 4))', 'return 4']);
  });

  test('a hidden helper leaves no step, and a marked one leaves exactly one', async () => {
    const source = lines(
      'def other(a): return a + 1',
      'def move(a, b): print(a, end=" "); print(b)',
      'def f(n): move(n, other(n))',
    );
    const trace = await traceOf(source, { call: 'f(1)', hidden: ['other'], marked: ['move'] });
    expect(outline(trace)).toEqual(['call f(1)', 'helper 1 2\n', 'return None']);
  });
});

describe('errors', () => {
  const failing = ['def bad():', '    raise ValueError("no")'];
  const failure = ['call bad()', 'raise ValueError: no', 'unwind ValueError'];

  test('one is raised once, and ends each call until it is caught', async () => {
    expect(
      await stepsOf(...failing, 'def f(): bad()', 'try: f()', 'except ValueError: print("ok")'),
    ).toEqual(['call f()', ...failure, 'unwind ValueError', 'print ok\n']);
  });

  test.each(['raise', 'raise error'])('`%s` in a handler is a step of its own', async (again) => {
    const source = [
      'def f():',
      '    try: bad()',
      `    except ValueError as error: ${again}`,
      'f()',
    ];
    expect(await stepsOf(...failing, ...source)).toEqual([
      'call f()',
      ...failure,
      ...failure.slice(1),
    ]);
  });

  test('`finally` and `with` run on the way out', async () => {
    expect(
      await stepsOf(
        ...failing,
        'class Door:',
        '    def __enter__(self): pass',
        '    def __exit__(self, *details): print("shut")',
        'def f():',
        '    try:',
        '        with Door(): bad()',
        '    finally: print("last")',
        'f()',
      ),
    ).toEqual([
      ...['call f()', 'call __enter__(Door())', 'return None', ...failure],
      ...[expect.stringContaining('call __exit__'), 'print shut\n', 'return None'],
      ...['print last\n', 'unwind ValueError'],
    ]);
  });

  test('an uncaught one keeps the stack as it was', async () => {
    const trace = await traceOf(lines('def f(n):', '    x = 1 // n', '    f(n - 1)', 'f(2)'));
    expect(trace.outcome.error).toMatchObject({ type: 'ZeroDivisionError', line: 2 });
    const [{ position }] = eventsOfKind(trace, 'raise');
    expect(trace.at(position).frames.map(({ line }) => line)).toEqual([3, 3, 2]);
  });

  test.each(['f(n)', 'g(n)'])('endless recursion through %s is raised once', async (call) => {
    const trace = await traceOf(lines(`def f(n): ${call}`, 'def g(n): f(n)', 'f(1)'));
    expect(trace.outcome.error.type).toBe('RecursionError');
    expect(eventsOfKind(trace, 'raise').map(({ frame }) => frame.depth)).toEqual([trace.maxDepth]);
    expect(eventsOfKind(trace, 'unwind')).toHaveLength(trace.maxDepth);
  });

  test('a syntax error names its line, and sys.exit() is no error', async () => {
    const { outcome } = await traceOf('x = 1\nprint "hi"');
    expect(outcome.error).toMatchObject({ type: 'SyntaxError', line: 2 });
    expect((await traceOf('import sys\nsys.exit(1)')).outcome).toEqual({});
  });
});

describe('generators', () => {
  test('a value is yielded up through each level', async () => {
    expect(
      await stepsOf('def a(): yield 1', 'def b(): yield from a()', 'print(*map(str, b()))'),
    ).toEqual([
      ...['call b()', 'call a()', 'yield 1', 'yield 1', 'resume b()', 'resume a()'],
      ...['return None', 'return None', 'print 1\n'],
    ]);
  });

  test('one that is abandoned adds no steps', async () => {
    expect(
      await stepsOf('def g(n):', '    if n: next(g(0))', '    yield n', 'for x in g(1): break'),
    ).toEqual(['call g(1)', 'call g(0)', 'yield 0', 'yield 1']);
  });

  test('an error thrown into one is raised where it paused', async () => {
    expect(await stepsOf('def g(): yield 1', 'it = g()', 'next(it)', 'it.throw(KeyError)')).toEqual(
      ['call g()', 'yield 1', 'resume g()', 'raise KeyError', 'unwind KeyError'],
    );
  });

  test('a loop that runs out raises nothing', async () => {
    const source = lines(
      'import sys',
      'def g(): yield 1; return 2',
      'def h(): yield (yield from g()); yield from iter([3])',
      'for x in [*h(), *sys.stdin]: pass',
      'for line in sys.stdin: pass',
      'for x in zip(g(), h()): pass',
      'for x in g(): pass',
    );
    expect(eventsOfKind(await traceOf(source, { stdin: 'a\n' }), 'raise')).toEqual([]);
  });
});

describe('text', () => {
  test('output with no newline is a step where it is written', async () => {
    expect(
      await stepsOf('import sys', 'def f(): print(1, 2, end="")', 'f()', 'sys.stdout.write("é")'),
    ).toEqual(['call f()', 'print 1 2', 'return None', 'print é']);
  });

  test.each(['', '\n', '# nothing yet', '# one\n\n# two\n'])('%j runs no line', async (source) => {
    const trace = await traceOf(source);
    expect([trace.outcome, trace.event(1n).kind]).toEqual([{}, 'end']);
  });

  test.each([
    ['a byte order mark', '\ufeffx = 1\n\n\nprint(x)'],
    ['Windows line ends', 'x = 1\r\n\r\n\r\nprint(x)\r\n'],
    ['bare carriage returns', 'x = 1\r\r\rprint(x)'],
  ])('a file with %s runs as a clean one', async (_, source) => {
    expect(eventsOfKind(await traceOf(source), 'print')).toMatchObject([{ line: 4, text: '1\n' }]);
  });
});

describe('one run after another', () => {
  test('nothing is left behind', async () => {
    const first = await traceOf(
      lines(
        'import builtins, colorsys, math, random, sys',
        'secret = builtins.extra = colorsys.extra = math.pi = 3',
        'sys.setrecursionlimit(50)',
        'random.seed(1)',
        'open("note.txt", "w").close()',
        'def g():',
        '    try: yield',
        '    finally: print("late")',
        'paused = g(); next(paused)',
      ),
    );
    const second = await traceOf(
      lines(
        'import builtins, colorsys, gc, math, os, random, sys',
        'gc.collect()',
        'print("secret" in globals(), hasattr(builtins, "extra"), hasattr(colorsys, "extra"))',
        'print(math.pi, sys.getrecursionlimit(), os.path.exists("note.txt"))',
        'print(random.random() == random.Random(1).random())',
      ),
    );
    expect(first.outcome).toEqual({});
    expect(stdoutOf(second)).toBe('False False False\n3.141592653589793 1000 False\nFalse\n');
  });

  test('runs that are asked for together each get their own trace', async () => {
    const traces = await Promise.all([traceOf('print(1)'), traceOf('print(2)')]);
    expect(traces.map(stdoutOf)).toEqual(['1\n', '2\n']);
  });
});
