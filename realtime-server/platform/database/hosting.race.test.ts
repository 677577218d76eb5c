import { startDaemon } from '#testing/daemon.ts';
import { startSite } from '#testing/site.ts';
import { newStore } from '#testing/stores.ts';
import { certificateFor } from '#testing/certificates.ts';
import { eventually } from '#testing/socket.ts';
import { runCommand } from '#testing/process.ts';
import { describe, expect, it, onTestFinished } from 'vitest';
import { freePort, owner, runSql, startPostgres } from '#testing/postgres.ts';
import { findPostgres, findProgram } from '#testing/programs.ts';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { sql } from './sql.ts';

const refusalAt = async (DATABASE_URL) => (await runCommand({ DATABASE_URL }).exited).stderr;

describe.skipIf(!findProgram('pgbouncer'))('behind PgBouncer', () => {
  async function throughPooler(mode) {
    const direct = new URL((await newStore()).DATABASE_URL);
    const [port, folder] = [
      await freePort(),
      fs.mkdtempSync(path.join(os.tmpdir(), 'stackwins-pooler-')),
    ];
    fs.chmodSync(folder, 0o755);
    const config = path.join(folder, 'pgbouncer.ini');
    fs.writeFileSync(
      config,
      [
        '[databases]',
        `site = host=127.0.0.1 port=${direct.port} dbname=${direct.pathname.slice(1)} user=postgres`,
        '[pgbouncer]',
        'listen_addr = 127.0.0.1',
        `listen_port = ${port}`,
        'unix_socket_dir =',
        'auth_type = any',
        `pool_mode = ${mode}`,
      ].join('\n'),
    );
    const pooler = startDaemon(findProgram('pgbouncer'), [config], folder, owner());
    onTestFinished(async () => {
      await pooler.stop('SIGKILL');
      fs.rmSync(folder, { recursive: true });
    });
    const url = `postgres://postgres@127.0.0.1:${port}/site`;
    await pooler.until('PgBouncer to start', () => runSql(url, 'select'));
    return { url, direct: direct.href };
  }

  it('refuses transaction mode at every start, and leaves no lock behind', async () => {
    const { url, direct } = await throughPooler('transaction');
    expect([await refusalAt(url), await refusalAt(url)]).toEqual(
      Array(2).fill(expect.stringMatching(/transaction mode.*pool_mode = session/)),
    );
    expect(
      await runSql(
        direct,
        `select from pg_locks join pg_database d on d.oid = database where locktype = 'advisory' and datname = current_database()`,
      ),
    ).toEqual([]);
  });

  it('takes payments in session mode, across a restart', async () => {
    const store = { DATABASE_URL: (await throughPooler('session')).url };
    for (const sats of [100, 200]) {
      const site = await startSite({ store });
      const player = await site.register();
      await player.deposit(sats);
      expect(await player.balance()).toBe(sats);
      await site.stop();
    }
  });
});

it('names the connection that holds a leaked migration lock, instead of waiting for ever', async () => {
  const { DATABASE_URL } = await newStore();
  const leaked = new pg.Client(DATABASE_URL);
  await leaked.connect();
  onTestFinished(() => leaked.end());
  await leaked.query(`select pg_advisory_lock(hashtext('stackwins:migrate'))`);
  expect(await refusalAt(DATABASE_URL)).toContain(`pg_terminate_backend(${leaked.processID})`);
});

it('says how to trust a private authority, and starts once it is told', async () => {
  const postgres = await startPostgres(findPostgres());
  onTestFinished(() => postgres.stop());
  const { key, cert } = await certificateFor(['localhost']);
  const { uid = -1, gid = -1 } = owner();
  for (const [name, text] of [
    ['server.key', key],
    ['server.crt', cert],
  ]) {
    fs.writeFileSync(path.join(postgres.folder, name), text, { mode: 0o600 });
    fs.chownSync(path.join(postgres.folder, name), uid, gid);
  }
  await runSql(postgres.url, 'alter system set ssl = on');
  await postgres.restart(() => undefined);
  const url = `${postgres.url.replace('127.0.0.1', 'localhost')}/postgres?sslmode=require`;
  expect(await refusalAt(url)).toMatch(/self.signed.*sslrootcert=/);
  const server = runCommand({ DATABASE_URL: `${url}&sslrootcert=${postgres.folder}/server.crt` });
  await server.ready();
  await server.stop();
});

it('says to encode a slash in a password, without repeating it', async () => {
  const said = await refusalAt('postgres://stackwins:hun/ter2@127.0.0.1/stackwins');
  expect([said.includes('Percent-encode'), said.includes('ter2')]).toEqual([true, false]);
});

it('fails its health check while PostgreSQL hangs, without waiting for it', async () => {
  const url = new URL((await newStore()).DATABASE_URL);
  const [target, sockets] = [Number(url.port), new Set()];
  let paused = false;
  const link = net.createServer((client) => {
    const server = net.connect(target, '127.0.0.1');
    client.on('error', () => undefined).pipe(server.on('error', () => undefined));
    server.on('data', (bytes) => client.write(bytes)).on('close', () => client.destroy());
    sockets.add(server);
    if (paused) server.pause();
  });
  await once(link.listen(0, '127.0.0.1'), 'listening');
  url.port = link.address().port;
  const site = await startSite({
    store: { DATABASE_URL: url.href },
    settings: { LOG_LEVEL: 'silent' },
  });
  const pause = (wanted) => {
    paused = wanted;
    for (const socket of sockets) socket[wanted ? 'pause' : 'resume']();
  };
  onTestFinished(async () => {
    pause(false);
    await site.stop();
    link.close();
  });
  const health = async () => (await site.visitor().send('GET', '/api/health')).status;
  pause(true);
  expect(await health()).toBe(503);
  pause(false);
  await eventually(async () => (await health()) === 200);
});

it('fails its health check on a database that has been made read-only', async () => {
  const store = await newStore();
  const name = new URL(store.DATABASE_URL).pathname.slice(1);
  const site = await startSite({ store, settings: { LOG_LEVEL: 'silent' } });
  onTestFinished(site.stop);
  await runSql(
    process.env.TEST_POSTGRES,
    `alter database ${name} set default_transaction_read_only = on`,
  );
  await runSql(
    process.env.TEST_POSTGRES,
    `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
  );
  await eventually(
    async () => (await site.visitor().send('GET', '/api/health')).body.code === 'database_full',
  );
  expect((await site.admin.send('PUT', '/api/admin/site', { name: 'New' })).body.code).toBe(
    'database_full',
  );
});

it('reports a failed statement when the address sets a query timeout', async () => {
  const address = new URL((await newStore()).DATABASE_URL);
  address.searchParams.set('query_timeout', '60000');
  const site = await startSite({ store: { DATABASE_URL: address.href } });
  await expect(site.parts.db.reader().rows(sql`select 1 / 0`)).rejects.toThrow('division by zero');
  await site.stop();
});
