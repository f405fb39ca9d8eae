import { serveRunner } from '$lib/languages/sandbox/serve-runner';
import { interpret } from './interpret';
import { RunEnded, TapeWriter } from './tape-writer';

serveRunner(async (_files, _limits, sink) => (program, limits) => {
  const tape = new TapeWriter(limits);
  let outcome = {};
  try {
    interpret(program, tape);
  } catch (error) {
    if (!(error instanceof RunEnded)) throw error;
    outcome = error.outcome;
  }
  sink.chunk(Int32Array.from(tape.words), JSON.stringify(tape.values));
  sink.end(outcome);
});
