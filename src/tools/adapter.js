import { writeFileSync } from 'node:fs';

const out = 'dist/app';

/**
 * Compiles the app without any lessons; `unwind build` renders a course with it.
 * @type {import('@sveltejs/kit').Adapter}
 */
export const adapter = {
  name: 'unwind',
  adapt(builder) {
    builder.rimraf(out);
    builder.writeClient(`${out}/client`);
    builder.writeServer(`${out}/server`);
    writeFileSync(
      `${out}/index.js`,
      `export { Server } from './server/index.js';\n` +
        `export const manifest = ${builder.generateManifest({ relativePath: './server' })};\n`,
    );
  },
};
