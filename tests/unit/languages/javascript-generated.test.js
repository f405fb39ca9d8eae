import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { javascriptTracer } from '../support/javascript';
import { stdoutOf, variablesAt } from '../support/python';

const traceOf = javascriptTracer();

/** One of the forms, with E filled by an expression, V by a variable and S by a statement. */
function formsOf(tie, forms) {
  const holes = { E: tie('expression'), S: tie('statement'), V: tie('variable') };
  const filled = (form) =>
    fc.tuple(...form.split(/\b([ESV])\b/).map((part) => holes[part] ?? fc.constant(part)));
  return fc.oneof(...forms.map(filled)).map((parts) => parts.join(''));
}

const expressions = [
  ...['(E + E) % 7', '(E ? E : E)', '(E &&\nE)', '(E, E)', '(V = E)', '(V ||= E)', '(V += E) % 7'],
  ...['say(E)', 'say(\nE\n)', 'xs.push(E)', '(xs.pop() | 0)', '+delete o.q', '(typeof++V).length'],
  ...['((a = E) => E)()', '(function (b) { S; return E })(E)', '[E].map((a) => E)[0]'],
  ...['([V, V] = [E, E])[0]', '({ p: V = E } = {}, 1)', 'new (class { p = E })().p'],
  ...['[...(function* () { yield E; S; yield* [E] })()].length', '({ get p() { return E } }).p'],
];
const statements = [
  ...[
    'S; S',
    'if (E) S',
    'if (E) { S } else S',
    '{ let a = 3; S }',
    'var c = E\nsay(c)',
    'throw E',
  ],
  ...['for (let i = 0; i < 2; i++) S', 'for (const b of [E, E]) { say(b); if (E) continue; S }'],
  ...['for (V of [E]) S', 'do { S; break } while (true)', 'switch (E) { case 1: S; default: S }'],
  ...['try { S } catch (b) { S }', 'try { S } finally { S }', '{ function g() { S } g() }'],
  ...['say((() => { try { return E } finally { S } })())'],
];

const { statement } = fc.letrec((tie) => ({
  variable: fc.constantFrom('a', 'c', 'loose', 'o.p', 'o[say(0) || "r"]'),
  expression: fc.oneof({ maxDepth: 2 }, formsOf(tie, ['1', '0', 'V', 'V++']), {
    arbitrary: formsOf(tie, expressions),
    weight: 3,
  }),
  statement: fc.oneof({ maxDepth: 3 }, formsOf(tie, ['say(V)', 'V++']), {
    arbitrary: formsOf(tie, statements),
    weight: 5,
  }),
}));

const programOf = (body) => `
var a = 1, c = 2, xs = [], o = { p: 0, r: 0 }; loose = 0
function say(n) { console.log(String(n)); return n }
${body.map((text) => `try { ${text} } catch (error) { say(error.name ?? error) }`).join('\n')}`;

test('a recorded program prints and ends with what it does when run plainly', async () => {
  const property = fc.asyncProperty(
    fc.array(statement, { minLength: 6 }).map(programOf),
    async (source) => {
      let printed = '';
      const plain = { console: { log: (text) => (printed += `${text}\n`) } };
      runInNewContext(source, plain);
      const trace = await traceOf(source);
      expect(trace.outcome).toEqual({});
      expect(stdoutOf(trace)).toBe(printed);
      const { a, c, loose, o } = plain;
      expect(variablesAt(trace, trace.lastPosition)).toMatchObject([
        { a: `${a}`, c: `${c}`, loose: `${loose}`, o: `{p: ${o.p}, r: ${o.r}}` },
      ]);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 40, endOnFailure: true });
});
