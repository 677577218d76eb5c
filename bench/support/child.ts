import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** One clock for every process on this machine, in milliseconds. */
export const now = () => Number(process.hrtime.bigint()) / 1e6;

/** Builds a server as the product is built, since running it from its source makes it slower. */
async function bundle(name) {
  const { build } = await import('esbuild');
  const pathTo = (file) => fileURLToPath(new URL(file, import.meta.url));
  const outfile = pathTo(`../../node_modules/.cache/bench/${name}.mjs`);
  const entryPoints = [pathTo(`../servers/${name}.ts`)];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
  });
  return outfile;
}

/** Starts a server of `bench/servers` in a process of its own. `ask` calls one of its hooks. */
export async function startChild(name, env) {
  const file = await bundle(name);
  const profile = process.env.BENCH_PROFILE
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILE}`]
    : [];
  const child = fork(file, { env, execArgv: ['--expose-gc', ...profile] });
  const [{ port }] = await once(child, 'message');
  const waiting = new Map();
  let asked = 0;
  child.on('message', ({ id, result }) => waiting.get(id)(result));
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    ask: (hook, argument) =>
      new Promise((resolve) => {
        waiting.set(++asked, resolve);
        child.send({ id: asked, hook, argument });
      }),
    stop() {
      child.disconnect();
      return once(child, 'exit');
    },
  };
}

export function serveHooks(port, hooks) {
  const all = {
    ...hooks,
    memory() {
      for (let passes = 0; passes < 3; passes++) globalThis.gc();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    },
  };
  process.on('message', async ({ id, hook, argument }) => {
    process.send({ id, result: await all[hook](argument) });
  });
  process.on('disconnect', () => process.exit());
  process.send({ port });
}
