import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

/** Starts a server, and gives it once it has printed its address. */
export async function started(command, args, options = {}) {
  const env = { ...process.env, NO_COLOR: '1', FORCE_COLOR: undefined, ...options.env };
  const server = spawn(command, args, { ...options, env });
  for await (const line of createInterface(server.stdout)) {
    const address = line.match(/http:\S+/)?.[0];
    if (address) return { address, stop: () => server.kill() };
  }
  throw new Error(`${command} printed no address.`);
}
