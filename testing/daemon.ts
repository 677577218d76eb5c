import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 90_000;
const KEPT_OUTPUT = 4000;

const running = new Set();
process.once('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** Runs a program in the background. Its home is its own folder, so it reads nobody's settings. */
export function startDaemon(program, args, folder, { env, ...options } = {}) {
  const child = spawn(program, args, {
    ...options,
    env: { PATH: process.env.PATH, HOME: folder, ...env },
  });
  running.add(child);
  const exited = once(child, 'close').then(() => running.delete(child));
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (output = (output + text).slice(-KEPT_OUTPUT)));

  return {
    output: () => output,
    /** Waits for `ready`, but not beyond the program's own end. */
    async until(what, ready) {
      await until(what, () => child.exitCode !== null || ready());
      if (child.exitCode !== null) throw new Error(`${program} stopped:\n${output}`);
    },
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}

/** Nodes answer with errors until they are ready, so an error here only means "not yet". */
export async function until(what, find) {
  let lastError;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(150)) {
    try {
      const found = await find();
      if (found) return found;
    } catch (error) {
      lastError = error;
    }
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: lastError });
}
