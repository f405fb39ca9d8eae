import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';

const SUFFIX = '?download';
const PREFIX = '\0download:';

/**
 * Vite's development server would rewrite a script as a module, so these are served past it.
 * @type {Map<string, string>}
 */
const filesByUrl = new Map();

/**
 * `import file from 'x?download'` gives the file's address and its size. A progress bar needs the
 * size, and a host that compresses does not tell it.
 * @type {import('vite').Plugin}
 */
export const downloadImport = {
  name: 'unwind-download-import',
  enforce: 'pre',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const file = filesByUrl.get(request.url ?? '');
      if (file) response.end(readFileSync(file));
      else next();
    });
  },
  async resolveId(id, importer) {
    if (!id.endsWith(SUFFIX)) return null;
    const file = await this.resolve(`${id.slice(0, -SUFFIX.length)}?url`, importer);
    return file && `${PREFIX}${encodeURIComponent(file.id.split('?')[0])}.js`;
  },
  load(id, options) {
    if (!id.startsWith(PREFIX)) return null;
    // Only the browser runs programs, so the compiled server is spared a copy of each interpreter.
    if (options?.ssr) return 'export default null';
    const file = decodeURIComponent(id.slice(PREFIX.length, -'.js'.length));
    const bytes = statSync(file).size;
    if (this.environment.mode === 'dev') {
      const url = `/@download/${basename(file)}`;
      filesByUrl.set(url, file);
      return `export default ${JSON.stringify({ url, bytes })};`;
    }
    return `import url from ${JSON.stringify(`${file}?url`)};
      export default { url, bytes: ${bytes} };`;
  },
};
