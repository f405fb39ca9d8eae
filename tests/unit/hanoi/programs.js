// Programs in the forms that students write, each with the reading that it must get.
// A reading is "verdict disks start>target: moves", worked out by hand from the program.
import { expect } from 'vitest';

/** The seven moves that carry three disks from `a` to `c`. */
const seven = (a, b, c) =>
  [
    [a, c],
    [a, b],
    [c, b],
    [a, c],
    [b, a],
    [b, c],
    [a, c],
  ]
    .map((move) => move.join('>'))
    .join(' ');
const optimal = (a, b, c) => `optimal 3 ${a}>${c}: ${seven(a, b, c)}`;
const ABC = optimal('A', 'B', 'C');

const python = (say, call = 'h(3, "A", "B", "C")', before = '') => `${before}
def h(n, a, b, c):
    if n == 0: return
    h(n - 1, a, c, b)
    ${say}
    h(n - 1, b, a, c)
${call}`;

const javascript = (say, call = 'h(3, "A", "B", "C")', before = '') => `${before}
function h(n, a, b, c) {
  if (n === 0) return;
  h(n - 1, a, c, b);
  ${say};
  h(n - 1, b, a, c);
}
${call}`;

const SAY = 'print("Move disk", n, "from", src, "to", dst)';
const FIRST = 'h(n - 1, src, aux, dst)';
const SECOND = 'h(n - 1, aux, dst, src)';
const body = (steps, base = `${SAY}; return`, disks = 3) => `
def h(n, src, dst, aux):
    if n == 1: ${base}
    ${steps.join('\n    ')}
h(${disks}, "A", "C", "B")`;

// prettier-ignore
export const pythonPrograms = {
  'Korean, labels touching words': [python('print(f"{n}번 원반을 {a}에서 {c}로 이동")'), ABC],
  'Korean, all digits': [python('print(f"{n}번 원반을 {a}번 기둥에서 {c}번 기둥으로")', 'h(3, 1, 2, 3)'), optimal(1, 2, 3)],
  'Russian, Cyrillic pegs': [python('print("Переложить диск", n, "со стержня", a, "на", c)', 'h(3, "А", "Б", "В")'), optimal('А', 'Б', 'В')],
  'Spanish, a peg named as a word of the sentence': [python('print("Mover disco de", a, "a", c)', 'h(3, "a", "b", "c")'), optimal('a', 'b', 'c')],
  'German words': [python('print("Scheibe %d von %s nach %s" % (n, a, c))', 'h(3, "links", "mitte", "rechts")'), optimal('links', 'mitte', 'rechts')],
  'pegs named from, via and to': [python('print("move from", a, "to", c)', 'h(3, "from", "via", "to")'), optimal('from', 'via', 'to')],
  'step, disk and pegs all digits': [python('global k; k += 1; print(k, n, a, c)', 'h(3, 1, 2, 3)', 'k = 0'), optimal(1, 2, 3)],
  'counter after the pegs, from 0': [python('k[0] += 1; print(a, "-->", c, "#", k[0])', 'h(3, 0, 1, 2)', 'k = [0]'), optimal(0, 1, 2)],
  'word plus digit': [python('print("Move ", n, " from rod ", a, " to rod ", c)', 'print(h(3, "T1", "T2", "T3"))'), optimal('T1', 'T2', 'T3')],
  'goal is the second label': [python('print(a + c)', 'h(3, "A", "C", "B")'), optimal('A', 'C', 'B')],
  'starts on the last peg': [python('print(a, "->", c)', 'h(3, "C", "B", "A")'), optimal('C', 'B', 'A')],
  'renumbered for printing': [python('print(a + 1, c + 1)', 'h(3, 0, 1, 2)'), optimal(1, 2, 3)],
  'names looked up': [python('print("disk", n, "ABC"[a], "->", "ABC"[c])', 'h(3, 0, 1, 2)'), ABC],
  'enum pegs': [python('print(a.name, "->", c.name)', 'h(3, P.A, P.B, P.C)', 'import enum\nP = enum.Enum("P", "A B C")'), ABC],
  'a move on two lines': [python('print("Take disk", n, "from", a); print("Put it on", c)'), ABC],
  'a move in several prints': [python('print(a, end=""); print(" -> ", end=""); print(c)'), ABC],
  'colours': [python('print(f"\\033[3{n}mdisk {n}\\033[0m: \\033[1m{a}\\033[0m -> {c}")', 'h(3, 1, 2, 3)'), optimal(1, 2, 3)],
  'disks with names': [python('print("Move the", ["", "small", "medium", "large"][n], "disk from", a, "to", c)'), ABC],
  'disks drawn, and indented': [python('print("  " * n + "=" * n, a, "->", c)'), ABC],
  'ordinal counter': [python('k.append(0); print(["first", "second", "third", "4th", "5th", "6th", "last"][len(k) - 1], "move:", a, c)', undefined, 'k = []'), ABC],
  'several sizes': [python('print(a, "->", c)', 'for i in (1, 2, 3):\n    print("== n =", i); h(i, "A", "B", "C")'), ABC],
  'one disk': [body([FIRST, SAY, SECOND], undefined, 1), 'optimal 1 A>C: A>C'],
  'two disks': [python('print(a, c)', 'h(2, 1, 2, 3)'), 'optimal 2 1>3: 1>2 1>3 2>3'],
  'third call for the middle move': [body([FIRST, 'h(1, src, dst, aux)', SECOND], 'print(src, "->", dst); return'), ABC],
  'narrated sub-goals in the words of a move': [body(['print("Move", n, "disks from", src, "to", dst)', FIRST, SAY, SECOND, 'print("done", n, src, dst)']), ABC],
  'count last': ['def h(a, c, b, n):\n  if n:\n    h(a, b, c, n-1); print(a, "→", c); h(b, c, a, n-1)\nh("A", "C", "B", 3)', ABC],
  'default pegs, counted by the result': ['def h(n, a="A", c="C", b="B"):\n  if not n: return 0\n  k = h(n-1, a, b, c); print(a, c)\n  return k + 1 + h(n-1, b, c, a)\nprint("Total", h(3))', ABC],
  'pegs in one string': ['def h(n, p):\n  if n:\n    h(n-1, p[0]+p[2]+p[1]); print(p[0], "->", p[2]); h(n-1, p[1]+p[0]+p[2])\nh(3, "ABC")', ABC],
  'a loop': ['for m in range(1, 8): print("Move from", (m & m-1) % 3, "to", ((m | m-1) + 1) % 3)', optimal(0, 1, 2)],
  'a cached list, printed whole': ['from functools import cache\n@cache\ndef h(n, a, b, c):\n  return h(n-1, a, c, b) + [(a, c)] + h(n-1, b, a, c) if n else []\nprint(h(3, "A", "B", "C"))', ABC],
  'a generator made a list': ['def h(n, a, b, c):\n  if n:\n    yield from h(n-1, a, c, b); yield a, c; yield from h(n-1, b, a, c)\nprint(len(list(h(3, 1, 2, 3))))', optimal(1, 2, 3)],
  'a log of dictionaries': [python('log.append({"disk": n, "from": a, "to": c})', undefined, 'log = []'), ABC],
  'a log, then a total and the pairs': [python('log.append([a, c])', 'h(3, 1, 2, 3); print(len(log))\nfor m in log: print(*m)', 'log = []'), optimal(1, 2, 3)],
  'three lists, with states': [python('c.append(a.pop()); print(A, B, C, "#####", sep="\\n")', 'h(3, A, B, C)', 'A, B, C = [3, 2, 1], [], []'), ABC],
  'disks as strings in deques': [python('p[c].append(p[a].pop())', undefined, 'from collections import deque\np = {"A": deque(["big", "mid", "tiny"]), "B": deque(), "C": deque()}'), ABC],
  'moves among states': [python('p[c].append(p[a].pop()); print(a, "->", c); print(p)', 'h(3, 1, 2, 3)', 'p = {1: [3, 2, 1], 2: [], 3: []}'), optimal(1, 2, 3)],
  'a board passed along, never changed': ['def h(n, a, b, c, s):\n  if not n: return s\n  s = h(n-1, a, c, b, s)\n  s = tuple(p[:-1] if i == a else p + s[a][-1:] if i == c else p for i, p in enumerate(s))\n  return h(n-1, b, a, c, s)\nprint(h(3, 0, 1, 2, ((3, 2, 1), (), ())))', optimal(0, 1, 2)],
  'a method': ['class G:\n  def go(self, n, a, b, c):\n    if n:\n      self.go(n-1, a, c, b); self.say(a, c); self.go(n-1, b, a, c)\n  def say(self, x, y): print(f"{x} => {y}")\nG().go(3, "A", "B", "C")', ABC],
  'a numbered list of disks for a count': ['def h(d, a, b, c):\n  if d:\n    h(d[1:], a, c, b); print(d[0], a, "->", c); h(d[1:], b, a, c)\nh([3, 2, 1], "A", "B", "C")', ABC],
  'disks numbered from the largest': [python('print("disk", 4 - n, "from", a, "to", c)'), ABC],
  'a count that climbs': ['def h(k, a, b, c):\n  if k < 3:\n    h(k+1, a, c, b); print(a, "->", c); h(k+1, b, a, c)\nh(0, "A", "B", "C")', ABC],
  'a tracing decorator': ['def t(f):\n  def w(*x):\n    print("call", x); return f(*x)\n  return w\n@t' + python('print(a, "->", c)'), ABC],
  'a summary in the words of a move': [python('print("Move from", a, "to", c)', 'print("Move from A to C"); h(3, "A", "B", "C"); print("Moved 3 from A to C in 7")'), ABC],
  'a base case in other words': [body([FIRST, SAY, SECOND], 'print("Smallest disk:", src, "->", dst); return'), ABC],
  'Japanese, with a table': [python('print(f"|{n:>3}|{a:^5}|{c:^5}|")', 'print("|円盤|元|先|"); h(3, "左", "中", "右")'), optimal('左', '中', '右')],
  'upper case for printing': [python('print(a.upper(), "to", c.upper())', 'h(3, "a", "b", "c")'), ABC],
  'negative pegs': [python('print(a, "to", c)', 'h(3, -1, 0, 1)'), optimal(-1, 0, 1)],
  'a stack in place of recursion': ['s = [(3, "A", "B", "C")]\nwhile s:\n  n, a, b, c = s.pop()\n  if n == 1: print(a, "->", c)\n  else: s += [(n-1, b, a, c), (1, a, b, c), (n-1, a, c, b)]', ABC],
  'a returned string': ['def h(n, a, b, c): return h(n-1, a, c, b) + f"{a}->{c} " + h(n-1, b, a, c) if n else ""\nprint(h(3, "A", "B", "C"))', ABC],
  'a peg for each disk, shown as boards': [python('at[n] = c; print(*[[d for d in (3, 2, 1) if at[d] == p] for p in "ABC"])', undefined, 'at = dict.fromkeys((1, 2, 3), "A")'), ABC],
  'lists replaced by slices': [python('p[c] = p[c] + p[a][-1:]; p[a] = p[a][:-1]', 'h(3, 0, 1, 2)', 'p = [[3, 2, 1], [], []]'), optimal(0, 1, 2)],
  'lists paired with names': [python('c[0].append(a[0].pop()); print("moving from", a[1], "to", c[1])', 'h(3, ([3, 2, 1], "A"), ([], "B"), ([], "C"))'), ABC],
  'a self-test before the real run': [python('print(a, "->", c)', 'h(4, "X", "Y", "Z"); h(3, "A", "B", "C")'), ABC],
  'the goal first': ['def h(n, to, frm, via):\n  if n:\n    h(n-1, via, frm, to); print(frm, "->", to); h(n-1, to, via, frm)\nh(3, "C", "A", "B")', ABC],
  'four pegs': ['def h(n, a, d, b, c):\n  if n == 1: print(a, d)\n  elif n:\n    h(n-2, a, b, c, d); print(a, c); print(a, d); print(c, d); h(n-2, b, d, a, c)\nh(3, "A", "D", "B", "C")', 'optimal 3 A>D: A>B A>C A>D C>D B>D'],

  'bug: digits only, a hard-coded base case': ['def h(n, a, c, b):\n  if n == 1: return print("disk", 1, "from", 0, "to", 2)\n  h(n-1, a, b, c); print("disk", n, "from", a, "to", c); h(n-1, b, c, a)\nh(2, 0, 2, 1)', 'illegal@2 2 0>2: 0>2 0>2 0>2'],
  'bug: a base case at 1 that prints and goes on': ['def h(n, src, dst, aux):\n  if n == 0: return\n  if n == 1: print(src, dst)\n  h(n-1, src, aux, dst); print(src, dst); h(n-1, aux, dst, src)\nh(2, "A", "C", "B")', 'illegal@2 2 A>C: A>B A>B A>C B>C B>C'],
  'bug: n - 2 in the second call': ['def h(n, src, dst, aux):\n  if n > 0:\n    h(n-1, src, aux, dst); print(src, dst); h(n-2, aux, dst, src)\nh(3, "A", "C", "B")', 'illegal@3 3 A>C: A>C A>B A>C B>C'],
  'bug: n in the second call': [body([FIRST, 'print(src, dst)', 'h(n, aux, dst, src)'], 'print(src, dst); return', 2), expect.stringMatching(/^illegal@4 2 A>C: A>B A>C B>A B>C /)],
  'bug: the middle move is missing': [body([FIRST, SECOND]), 'incomplete 3 A>C: A>C C>B B>A A>C'],
  'bug: from and to change places in the message': [body([FIRST, 'print("Move disk", n, "from", dst, "to", src)', SECOND], undefined, 2), 'illegal@2 2 A>C: A>B C>A B>C'],
  'bug: a fixed peg in a call': [body(['h(n - 1, src, "B", dst)', SAY, SECOND]), 'illegal@2 3 A>C: A>B A>B C>B A>C B>B B>C A>C'],
  'bug: the second call is not swapped': [body([FIRST, SAY, 'h(n - 1, src, dst, aux)']), 'illegal@3 3 A>C: A>C A>B A>B A>C A>B A>C A>C'],
  'bug: no call is swapped': [body(['h(n - 1, src, dst, aux)', SAY, 'h(n - 1, src, dst, aux)']), 'illegal@2 3 A>C: A>C A>C A>C A>C A>C A>C A>C'],
  'bug: the calls change places': [body([SECOND, SAY, FIRST], undefined, 2), 'illegal@1 2 A>C: B>C A>C A>B'],
  'bug: a hard-coded base case': [body([FIRST, SAY, SECOND], 'print("Move disk 1 from A to C"); return'), 'illegal@3 3 A>C: A>C A>B A>C A>C A>C B>C A>C'],
  'bug: a silent base case, with disk numbers': [body([FIRST, SAY, SECOND], 'return'), 'illegal@1 3 A>C: A>B A>C B>C'],
  'bug: printing first': [body([SAY, FIRST, SECOND]), 'illegal@1 3 A>C: A>C A>B A>C C>B B>C B>A A>C'],
  'bug: printing last': [body([FIRST, SECOND, SAY]), 'illegal@3 3 A>C: A>C C>B A>B B>A A>C B>C A>C'],
  'bug: no second call': [body([FIRST, SAY]), 'illegal@3 3 A>C: A>C A>B A>C'],
  'bug: no first call': [body([SAY, SECOND]), 'illegal@1 3 A>C: A>C B>C A>C'],
  'bug: n in the first call': [body(['h(n, src, aux, dst)', SAY, SECOND]), 'incomplete 3 A>C: '],
  'bug: the spare is printed as the goal': [body([FIRST, SAY.replace('dst', 'aux'), SECOND], undefined, 2), 'illegal@2 2 A>C: A>B A>B B>C'],
  'bug: n - 1 is printed as the disk': [body([FIRST, SAY.replace('n,', 'n - 1,'), SECOND]), `illegal@2 3 A>C: ${seven('A', 'B', 'C')}`],
  'bug: no destination': [python('print("Move disk", n, "from", a)'), 'incomplete 3 A>null: '],
  'bug: an undefined name': [body([FIRST, 'print(source, dst)', SECOND]), 'incomplete 3 A>C: A>C'],
  'bug: popping an empty list': ['def h(n, src, dst, aux):\n  if n:\n    h(n-1, src, aux, dst); dst.append(src.pop()); h(n-1, src, dst, aux)\nA, B, C = [3, 2, 1], [], []\nh(3, A, C, B)', 'illegal@3 3 A>C: A>C A>B A>B'],
  'bug: an inverted emptiness test': [python('if not a: c.append(a.pop())', 'h(3, A, B, C)', 'A, B, C = [3, 2, 1], [], []'), 'incomplete 3 A>null: '],

  'only counts the moves': ['def h(n, a, b, c): return h(n-1, a, c, b) + 1 + h(n-1, b, a, c) if n else 0\nprint(h(3, "A", "B", "C"))', null],
  'Fibonacci with accumulators': ['def f(n, a, b):\n  print(a, "->", b)\n  return f(n-1, b, a+b) if n else a\nf(3, 1, 2)', null],
  'turns of two players': ['def t(n, a, b, c):\n  if n:\n    print(a, "->", b); t(n-1, b, a, c)\nt(5, "A", "B", "C")', null],
  'a ruler': ['def r(n):\n  if n:\n    r(n-1); print("disk", n, "A", "B"); r(n-1)\nr(3)', null],
  'permutations': ['import itertools\nfor a, b in itertools.permutations("ABC", 2): print(a, "->", b)', null],
  'a tree walk': ['def w(n, lo, hi):\n  if n:\n    m = (lo+hi)//2; w(n-1, lo, m); print(lo, "->", hi); w(n-1, m, hi)\nw(2, 0, 4)', null],
  'dealing cards': ['def deal(n, deck, a, b):\n  if n:\n    a.append(deck.pop()); deal(n-1, deck, b, a)\ndeal(4, [4, 3, 2, 1], [], [])', null],
  'quicksort': ['def q(x):\n  if len(x) < 2: return x\n  lo, hi, mid = [], [], [x.pop()]\n  while x: (lo if x[-1] < mid[0] else hi).append(x.pop())\n  print(lo, mid, hi)\n  return q(lo) + mid + q(hi)\nq([3, 1, 4, 2])', null],
  'a Koch curve': ['def k(n, a, b):\n  if not n: return print(a, "->", b)\n  t = (b-a)//3; k(n-1, a, a+t); k(n-1, b-t, b)\nk(2, 0, 9)', null],
  'a Gray code': ['def g(n, a, b, s=""):\n  if not n: return print(s)\n  g(n-1, "0", "1", s+a); g(n-1, "1", "0", s+b)\ng(3, "0", "1")', null],
  'paths in a triangle': ['def p(n, at, to):\n  if n:\n    for x in "ABC":\n      if x != at: print(at, "->", x); p(n-1, x, to)\np(2, "A", "C")', null],
  'a rotation of three': ['def r(n, a, b, c):\n  if n:\n    r(n-1, b, c, a); print(a, "beats", b)\nr(4, "rock", "scissors", "paper")', null],
  'pouring between jugs': ['for a, b in [(0, 1), (1, 2), (2, 0), (1, 2), (0, 1), (1, 2), (2, 0)]: print("Pour from", a, "to", b)', null],
  'one transfer': ['def pay(n, a, b): print(a, "pays", b, n)\npay(1, "A", "B")', null],
};

// prettier-ignore
export const javascriptPrograms = {
  'objects that are logged': [javascript('console.log({ disk: n, from: a, to: c })'), ABC],
  'a log printed as an array': [javascript('log.push(`${a}->${c}`)', 'h(3, "A", "B", "C"); console.log(log)', 'const log = [];'), ABC],
  'a log printed as JSON': [javascript('log.push([a, c])', 'h(3, 1, 2, 3); console.log(JSON.stringify(log))', 'const log = [];'), optimal(1, 2, 3)],
  'a log of objects, printed': [javascript('log.push({ n, a, c })', 'h(3, "A", "B", "C"); console.log(log)', 'const log = [];'), ABC],
  'a growing string': [javascript('out += a + " " + c + "\\n"', 'h(3, 1, 2, 3); console.log(7 + "\\n" + out)', 'let out = "";'), optimal(1, 2, 3)],
  'a stack class': [javascript('c.push(a.pop())', 'const A = new S(), B = new S(), C = new S(); [3, 2, 1].forEach((d) => A.push(d)); h(3, A, B, C)', 'class S { items = []; push(d) { this.items.push(d) } pop() { return this.items.pop() } }'), ABC],
  'pegs in a destructured object': ['const h = ({ n, from, to, via }) => { if (!n) return; h({ n: n - 1, from, to: via, via: to }); console.log(from, "to", to); h({ n: n - 1, from: via, to, via: from }) }; h({ n: 3, from: "A", to: "C", via: "B" })', ABC],
  'a callback for each move': ['function h(n, a, b, c, say) { if (n) { h(n - 1, a, c, b, say); say(a, c); h(n - 1, b, a, c, say) } } h(3, "A", "B", "C", (x, y) => console.log(x + " -> " + y))', ABC],
  'a count that is a string': [javascript('console.log("disk " + n + ": " + a + " -> " + c)', 'h("3", "A", "B", "C")'), ABC],
  'bug: a pop that returns nothing': [javascript('c.push(take(a))', 'const A = [2, 1], B = [], C = []; h(2, A, B, C)', 'function take(p) { p.pop() }'), 'incomplete 2 A>null: '],
  'a state machine': ['const next = { A: "B", B: "C", C: "A" }; function go(n, s) { if (n) { console.log(s, "->", next[s]); go(n - 1, next[s]) } } go(7, "A")', null],
};
