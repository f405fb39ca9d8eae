import EventEmitter from 'events';
import { readers } from './event-loop';
import { hasInput, readLine } from './input';

interface Output {
  write(text: string): unknown;
}

type Answer = (line: string) => void;

/** As at a keyboard, a line arrives only when the program is ready for it. */
class Interface extends EventEmitter {
  readonly #output: Output | undefined;
  #prompt: string;
  #answer: Answer | null = null;
  #isClosed = false;

  constructor(output?: Output, prompt = '> ') {
    super();
    this.#output = output;
    this.#prompt = prompt;
    readers.push((isIdle) => this.#read(isIdle));
  }

  #read(isIdle: boolean): boolean {
    if (this.#isClosed) return false;
    const answer = this.#answer;
    if (hasInput() && (answer || this.listenerCount('line') > 0)) {
      this.#answer = null;
      if (answer) answer(readLine()!);
      else this.emit('line', readLine());
      return true;
    }
    if (isIdle) this.close();
    return isIdle;
  }

  question(query: string, ...rest: unknown[]): Promise<string> | void {
    if (this.#isClosed) throw new Error('readline was closed');
    this.#output?.write(`${query}`);
    const callback = rest.at(-1);
    if (typeof callback !== 'function') return new Promise((resolve) => (this.#answer = resolve));
    this.#answer = callback as Answer;
  }

  setPrompt(prompt: string): void {
    this.#prompt = prompt;
  }

  prompt(): void {
    this.#output?.write(this.#prompt);
  }

  write(text: string): void {
    this.#output?.write(text);
  }

  pause(): this {
    return this;
  }

  resume(): this {
    return this;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    this.emit('close');
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    while (!this.#isClosed && hasInput()) yield readLine()!;
    this.close();
  }
}

function createInterface(
  options: { output?: Output; prompt?: string },
  output?: Output,
): Interface {
  return new Interface(output ?? options.output, options.prompt);
}

/** One interface serves both `readline` and `readline/promises`. */
export const readline = { createInterface, promises: { createInterface } };
