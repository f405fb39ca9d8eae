import type { Outcome } from '../../trace/tape';
import { serveRunner } from '../serve-runner';
import { bootPyodide } from './boot';
import codeFacts from './code_facts.py?raw';
import heap from './heap.py?raw';
import program from './program.py?raw';
import scopes from './scopes.py?raw';
import streams from './streams.py?raw';
import tape from './tape.py?raw';
import tracer from './tracer.py?raw';

const modules = { code_facts: codeFacts, heap, program, scopes, streams, tape, tracer };

interface PythonBuffer {
  toJs(): Int32Array;
}

serveRunner(async (files, limits, sink) => {
  const pyodide = await bootPyodide(files, limits.memoryBytes);
  pyodide.FS.mkdirTree('/tracer/_unwind');
  for (const [name, source] of Object.entries(modules)) {
    pyodide.FS.writeFile(`/tracer/_unwind/${name}.py`, source);
  }
  const record = pyodide.runPython(
    'import sys; sys.path.append("/tracer"); from _unwind.program import record; record',
  );

  return (request) => {
    try {
      record(
        JSON.stringify(request),
        JSON.stringify(limits),
        (words: PythonBuffer, values: string) => sink.chunk(words.toJs(), values),
        (outcome: string) => sink.end(JSON.parse(outcome) as Outcome),
      );
    } catch (error) {
      // Recursion through C, as in map() or sorted(), exhausts the engine's own stack and is fatal.
      if (!/call stack|too much recursion/i.test(String(error))) throw error;
      sink.end({ stopped: 'depth' });
    }
  };
});
