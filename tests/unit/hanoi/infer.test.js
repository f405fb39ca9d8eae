import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { readHanoi } from '$lib/hanoi/infer/read-hanoi';
import { hanoiReport } from '$lib/hanoi/infer/report';
import { RecordedPuzzle } from '$lib/hanoi/recorded-puzzle';
import { jobAround } from '$lib/hanoi/puzzle';
import { runtimes } from '$lib/record/node/runtime';
import { Recorder } from '$lib/record/recorder';
import { RecordedTrace } from '$lib/trace/recorded-trace';

const recorders = { py: new Recorder(runtimes.python), js: new Recorder(runtimes.javascript) };
afterAll(() => Object.values(recorders).forEach((recorder) => recorder.close()));

const record = async (language, source, stdin) =>
  RecordedTrace.from(await recorders[language].record({ source, stdin }));

function reportOf(trace, correction) {
  const reading = readHanoi(trace, correction);
  return reading && hanoiReport(reading, trace);
}

/** Each move as the call that is live at it would have it, and as it is. */
function jobsAndMoves(trace) {
  const { overlay } = readHanoi(trace);
  const puzzle = new RecordedPuzzle(overlay);
  const jobs = overlay.moves.map(({ position }) =>
    jobAround(puzzle, trace.event(BigInt(position)).frame),
  );
  const moves = overlay.moves.map((_, index) => puzzle.move(BigInt(index + 1)));
  return [jobs, moves.map(({ disk, from, to }) => ({ disks: disk, from, to }))];
}

describe('the sample programs', () => {
  const folder = 'tests/fixtures/programs';
  const read = (name) => readFileSync(`${folder}/${name}`, 'utf8');
  test.each(readdirSync(folder).filter((name) => name.endsWith('.py')))('%s', async (name) => {
    const [stem, language] = name.split('.');
    const { stdin, hanoi } = JSON.parse(read(`${stem}.expected.json`));
    const trace = await record(language, read(name), stdin);
    if (!hanoi) return expect(reportOf(trace)).toBeNull();
    const { disks, moves, verdict, firstIllegalMove, source, start, target } = hanoi;
    const expected = { disks, moves, verdict, firstIllegalMove, source, start, target };
    expect(reportOf(trace)).toEqual(expected);
    if (verdict === 'optimal') expect(jobsAndMoves(trace)[0]).toEqual(jobsAndMoves(trace)[1]);
  });
});
