import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';

export async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** PostgreSQL refuses to run as root. */
export function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A private, throwaway cluster on loopback. */
export async function startPostgres(binFolder, { durable = false, settings = {} } = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stackwins-pg-'));
  const as = owner();
  if (as.uid) fs.chownSync(folder, as.uid, as.gid);
  const runner =
    (exec) =>
    (program, ...args) =>
      exec(path.join(binFolder, program), ['-D', folder, ...args], { ...as, cwd: folder });
  const [run, runNow] = [runner(promisify(execFile)), runner(execFileSync)];

  const port = await freePort();
  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C', '--no-sync');
  const options = [
    `-p ${port} -h 127.0.0.1 -k ${folder}`,
    ...Object.entries({ fsync: durable, max_connections: 200, ...settings }).map(
      ([name, value]) => `-c ${name}=${value}`,
    ),
  ].join(' ');
  const start = () => run('pg_ctl', '-w', '-l', path.join(folder, 'log'), '-o', options, 'start');
  await start();

  return {
    folder,
    url: `postgres://postgres@127.0.0.1:${port}`,
    /** Stops as a crash would, so that it must replay its log to start again. */
    async restart(whileDown) {
      await run('pg_ctl', '-m', 'immediate', 'stop');
      try {
        await whileDown();
      } finally {
        await start();
      }
    },
    stop() {
      runNow('pg_ctl', '-m', 'immediate', 'stop');
      fs.rmSync(folder, { recursive: true });
    },
  };
}

export async function runSql(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(statement)).rows;
  } finally {
    await client.end();
  }
}
