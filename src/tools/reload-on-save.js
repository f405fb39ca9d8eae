import { resolve, sep } from 'node:path';

/**
 * Lessons are read at request time, not imported, so Vite does not know that pages depend on them.
 * @param {string} folder
 * @returns {import('vite').Plugin}
 */
export function reloadOnSave(folder) {
  const course = resolve(folder);
  return {
    name: 'unwind-reload-on-save',
    configureServer(server) {
      server.watcher.add(course);
      server.watcher.on('all', (_change, file) => {
        if (file.startsWith(course + sep)) server.ws.send({ type: 'full-reload' });
      });
    },
  };
}
