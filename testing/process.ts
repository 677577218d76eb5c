import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { eventually } from './socket.ts';
import { scratchFolder } from './stores.ts';

const COMMAND = fileURLToPath(new URL('../dist/stackwins.js', import.meta.url));

/** Runs the built command, as `npm start` does, with no settings but these. A `wrapper` runs it. */
export function runCommand(variables, cwd = scratchFolder(), args = [], wrapper = []) {
  const [program, ...rest] = [...wrapper, process.execPath, COMMAND, ...args];
  const child = spawn(program, rest, {
    cwd,
    env: { PORT: '0', ...variables },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));

  return {
    pid: child.pid,
    output,
    exited,
    async ready() {
      const started = () => /running at (\S+)/.exec(output.stdout) ?? child.exitCode !== null;
      const [, url] = [await eventually(started, 'the server to start')].flat();
      if (!url) throw new Error(`The server stopped: ${output.stderr}`);
      const [, username, password] = /login: (\S+) \/ (\S+)/.exec(output.stdout) ?? [];
      return { url, login: password && { username, password } };
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
