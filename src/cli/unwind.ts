#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { buildCommand } from './build';
import { traceCommand } from './trace';

const program = new Command('unwind').description(description).version(version);
program.addCommand(buildCommand);
program.addCommand(traceCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`unwind: ${(error as Error).message}`);
  process.exitCode = 1;
}
