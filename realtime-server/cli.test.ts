import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { Client } from '#testing/client.ts';
import { TestClock } from '#testing/clock.ts';
import { poolForm, winners } from '#testing/pools.ts';
import { freePort } from '#testing/postgres.ts';
import { runCommand } from '#testing/process.ts';
import { PASSWORD } from '#testing/site.ts';
import { newStore, scratchFolder } from '#testing/stores.ts';

async function expectOneLine(command, line) {
  const { code, stdout, stderr } = await command.exited;
  expect([code, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(line)]]);
}

it('keeps everything across kill -9 and a restart, and prints the login until it changes', async () => {
  const settings = { ...(await newStore()), PORT: String(await freePort()) };
  let server = runCommand(settings);
  const { url, login } = await server.ready();
  const player = await new Client(url).signIn('register', 'survivor', PASSWORD);
  const { pool } = await player.post('/api/pools', poolForm(new TestClock(Date.now())));
  await player.enter(pool);
  const unpaid = await player.post('/api/payments/lightning', { type: 'deposit', amount: 42 });
  await player.put(`/api/pools/${pool.id}/sheet`, winners({ g1: 'home' }));

  await server.stop('SIGKILL');
  server = runCommand(settings);

  expect((await server.ready()).login).toEqual(login);
  expect((await player.get(`/api/pools/${pool.id}/sheet`)).picks).toMatchObject([
    { outcome: 'home' },
  ]);
  await player.pay(unpaid);
  const admin = await new Client(url).signIn('login', login.username, login.password);
  await admin.post('/api/auth/change-password', {
    currentPassword: login.password,
    newPassword: PASSWORD,
  });

  expect((await server.stop()).code).toBe(0);
  server = runCommand(settings);

  expect((await server.ready()).login).toBeUndefined();
  expect(await admin.get('/api/admin/ledger')).toMatchObject({
    balanced: true,
    pots: 1000,
    userBalances: 42,
  });
  await server.stop();
});

describe('stops with one clear line', () => {
  it('on a taken port, and on a data folder that is in use', async () => {
    const store = await newStore();
    const first = runCommand(store);
    const { url } = await first.ready();
    await expectOneLine(runCommand({ PORT: new URL(url).port }), /^Port \d+ is already in use/);
    if (store.DATA_DIR) await expectOneLine(runCommand(store), /^Another Stackwins is using/);
    await new Client(url).get('/api/health');
    await first.stop();
  });

  it('on an unreachable database, without repeating its password', async () => {
    const DATABASE_URL = `postgres://stackwins:hunter2@127.0.0.1:${await freePort()}/stackwins`;
    await expectOneLine(runCommand({ DATABASE_URL }), /^Cannot reach the database(?!.*hunter2)/);
  });

  it('on a .env that cannot be read', async () => {
    const folder = scratchFolder();
    fs.mkdirSync(path.join(folder, '.env'));
    await expectOneLine(runCommand({}, folder), /^Cannot read .env/);
  });

  it('on a bad setting in .env', async () => {
    const folder = scratchFolder();
    fs.writeFileSync(path.join(folder, '.env'), 'POOL_CREATION_FEE_SATS=1.5\n');
    await expectOneLine(
      runCommand({}, folder),
      /^Bad setting POOL_CREATION_FEE_SATS: must be a whole/,
    );
  });
});
