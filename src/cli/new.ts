import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { starter } from '../lib/lesson/starter/starter';

export const newCommand = new Command('new')
  .description('write a small lesson to start from')
  .argument('<folder>', 'the folder for it, whose name becomes its address')
  .showHelpAfterError()
  .action((folder: string) => {
    const isFile = existsSync(folder) && !statSync(folder).isDirectory();
    const taken = isFile
      ? folder
      : Object.keys(starter)
          .map((name) => join(folder, name))
          .find((path) => existsSync(path));
    if (taken)
      throw new Error(`${taken} exists already, so nothing was written. Choose another folder.`);
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of Object.entries(starter))
      writeFileSync(join(folder, name), text, { flag: 'wx' });
    console.log(`Wrote a lesson to ${folder}. To see it as you write: unwind dev "${folder}"`);
  });
