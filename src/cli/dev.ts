import { once } from 'node:events';
import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { join, relative, resolve } from 'node:path';
import { watch } from 'chokidar';
import { Command } from 'commander';
import { contentsOf } from '../lib/lesson/node/find-lessons';
import { liveCourse } from '../lib/lesson/node/live-course';
import { printProblems, showProgress } from './course';
import { previewServer } from './preview-server';

const USUAL_PORT = 4180;
/** An editor's save is often several changes. */
const SETTLE_MS = 60;

const ourCourse = (): string =>
  join(createRequire(import.meta.url).resolve('#dist/standalone.json'), '../../content');

async function listen(server: Server, port: number | undefined): Promise<number> {
  try {
    await once(server.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening');
  } catch (error) {
    if (port === undefined) return listen(server, 0);
    throw new Error(`Port ${port} cannot be used. Choose another with --port.`, { cause: error });
  }
  return (server.address() as AddressInfo).port;
}

async function dev(folder = ourCourse(), { port }: { port?: number }): Promise<void> {
  const read = liveCourse(folder);
  const first = await read(showProgress);
  printProblems(first);
  if (first.lessons.length === 0)
    throw new Error('There is nothing to serve. Start with: unwind new FOLDER');
  const { server, publish } = await previewServer(first);
  const address = `http://127.0.0.1:${await listen(server, port)}/`;

  async function refresh(): Promise<void> {
    const course = await read();
    publish(course);
    printProblems(course);
    console.log('Updated.');
  }

  const root = resolve(contentsOf(folder).root);
  const ignored = (path: string): boolean =>
    /(^|[/\\])(\.|node_modules|_app$)/.test(relative(root, path));
  let timer: ReturnType<typeof setTimeout> | undefined;
  const watcher = watch(root, { ignored, ignoreInitial: true, depth: 8 })
    .on('error', (error) => console.error(`unwind: ${(error as Error).message}`))
    .on('all', () => {
      clearTimeout(timer);
      timer = setTimeout(() => refresh().catch((error) => watcher.emit('error', error)), SETTLE_MS);
    });
  await new Promise<void>((ready) => watcher.once('ready', ready));
  console.log(`Serving at ${address} until you press Ctrl + C.`);
}

export const devCommand = new Command('dev')
  .description('serve lessons on this computer, and update them as you save')
  .argument('[folder]', "a course, or one lesson (default: Unwind's own course)")
  .option('--port <number>', `the port (default: ${USUAL_PORT}, or any that is free)`, Number)
  .showHelpAfterError()
  .action(dev);
