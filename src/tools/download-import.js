import { statSync } from 'node:fs';

const SUFFIX = '?download';
const PREFIX = '\0download:';

/**
 * `import file from 'x?download'` gives the file's address and its size. A progress bar needs the
 * size, and a host that compresses does not tell it.
 * @type {import('vite').Plugin}
 */
export const downloadImport = {
  name: 'unwind-download-import',
  enforce: 'pre',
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
    return `import url from ${JSON.stringify(`${file}?url`)};
      export default { url, bytes: ${statSync(file).size} };`;
  },
};
