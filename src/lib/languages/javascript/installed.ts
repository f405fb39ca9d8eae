import type { InstalledFiles } from '../sandbox/node/runtime';

export const installed: InstalledFiles = {
  'quickjs.wasm': '@jitl/quickjs-ng-wasmfile-release-sync/wasm',
};
