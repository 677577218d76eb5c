import { SystemClock } from '#testing/clock.ts';
import { canUnshare } from '#testing/programs.ts';
import { restore } from '#server/operator/backup/restore.ts';
import { newBackupFile } from '#testing/backups.ts';
import { Client } from '#testing/client.ts';
import { sql } from './sql.ts';
import { poolForm } from '#testing/pools.ts';
import { readSettings } from '#server/settings.ts';
import { ADMIN_PASSWORD, PASSWORD, startSite } from '#testing/site.ts';
import { newEmbeddedStore, scratchFolder } from '#testing/stores.ts';
import { runCommand } from '#testing/process.ts';
import { eventually } from '#testing/socket.ts';
import { expect, it, onTestFinished } from 'vitest';
import { sum } from '#domain/collections.ts';
import fs from 'node:fs';
import path from 'node:path';

const MEGABYTE = 2 ** 20;

it('keeps its log bounded, however much is written', async () => {
  const store = await newEmbeddedStore();
  const site = await startSite({ store });
  onTestFinished(site.stop);
  const db = site.parts.db.writer();
  await db.rows(sql`create table scratch (filler text)`);
  await db.rows(sql`alter table scratch alter filler set storage external`);
  for (let round = 0; round < 40; round += 1) {
    await db.rows(sql`insert into scratch values (repeat('x', ${5 * MEGABYTE}))`);
    await db.rows(sql`truncate scratch`);
  }
  const log = path.join(store.DATA_DIR, 'postgres/pg_wal');
  const bytes = sum(fs.readdirSync(log).map((name) => fs.statSync(path.join(log, name)).size));
  expect(bytes).toBeLessThan(100 * MEGABYTE);
});

it('is backed up while it runs, from a first start that stays within 512 MB', async () => {
  const settings = { DATA_DIR: scratchFolder(), ADMIN_PASSWORD };
  const server = runCommand(settings);
  onTestFinished(() => server.stop());
  const { url } = await server.ready();
  const admin = await new Client(url).signIn('login', 'admin', ADMIN_PASSWORD);
  const { pool } = await admin.post('/api/pools', poolForm(new SystemClock()));
  await admin.enter(pool);

  const file = newBackupFile();
  expect((await runCommand(settings, undefined, ['backup', file]).exited).stdout).toMatch(
    /^Backed up/,
  );
  await eventually(async () => (await admin.get('/api/admin/needs')).lastBackupAt);
  expect(fs.readdirSync(path.join(settings.DATA_DIR, 'backup-requests'))).toEqual([]);
  expect(await restore(readSettings({ DATA_DIR: scratchFolder() }), file)).toContain(
    'owes players 1,000 sats',
  );

  if (process.platform !== 'linux') return;
  const [, peakKilobytes] = /VmHWM:\s*(\d+)/.exec(
    fs.readFileSync(`/proc/${server.pid}/status`, 'utf8'),
  );
  expect(peakKilobytes * 1024).toBeLessThan(512 * MEGABYTE);
});

it.skipIf(!canUnshare())(
  'turns read-only when its disk fills, and carries on once there is room',
  async () => {
    const DATA_DIR = scratchFolder();
    const onSmallDisk = [
      'unshare',
      '--map-root-user',
      '--mount',
      'sh',
      '-c',
      'mount -t tmpfs -o size=160m none "$DATA_DIR" && exec "$@"',
      'sh',
    ];
    const server = runCommand({ DATA_DIR, PATH: process.env.PATH }, undefined, [], onSmallDisk);
    onTestFinished(() => server.stop('SIGKILL'));
    const player = await new Client((await server.ready()).url).signIn(
      'register',
      'saver',
      PASSWORD,
    );
    await player.deposit(100);

    const filler = `/proc/${server.pid}/root${DATA_DIR}/filler`;
    expect(() => fs.writeFileSync(filler, Buffer.alloc(160 * MEGABYTE))).toThrow(/ENOSPC/);
    const deposit = () =>
      player.send('POST', '/api/payments/lightning', { type: 'deposit', amount: 5 });
    expect([
      (await player.send('GET', '/api/health')).body.code,
      (await deposit()).status,
      await player.balance(),
    ]).toEqual(['database_full', 503, 100]);

    fs.rmSync(filler);
    await player.get('/api/health');
    await player.deposit(50);
    expect(await player.balance()).toBe(150);
  },
);
