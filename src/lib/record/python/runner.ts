import type { Outcome } from '../../trace/tape';
import { serveRunner } from '../serve-runner';
import { bootPyodide } from './boot';

const modules = import.meta.glob<string>('./*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

interface PythonBytes {
  toJs(): Uint8Array;
}

serveRunner(async (files, limits, sink) => {
  const pyodide = await bootPyodide(files, limits.memoryBytes);
  pyodide.FS.mkdirTree('/tracer/_unwind');
  for (const [path, source] of Object.entries(modules)) {
    pyodide.FS.writeFile(`/tracer/_unwind/${path}`, source);
  }
  const record = pyodide.runPython(
    'import sys; sys.path.append("/tracer"); from _unwind.program import record; record',
  );

  return (request) => {
    try {
      record(
        JSON.stringify(request),
        JSON.stringify(limits),
        (words: PythonBytes, values: string) =>
          sink.chunk(new Int32Array(words.toJs().buffer), values),
        (outcome: string) => sink.end(JSON.parse(outcome) as Outcome),
      );
    } catch (error) {
      // Recursion through C, as in map() or sorted(), exhausts the engine's own stack and is fatal.
      if (!/call stack|too much recursion/i.test(String(error))) throw error;
      sink.end({ stopped: 'depth' });
    }
  };
});
