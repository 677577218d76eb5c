import fs from 'node:fs';
import { expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { readSettings } from '#server/settings.ts';
import { newBackupFile, vacantPostgres } from '#testing/backups.ts';
import { TestClock } from '#testing/clock.ts';
import { startLnd } from '#testing/lnd/double.ts';
import { openPool, winners } from '#testing/pools.ts';
import { runSql } from '#testing/postgres.ts';
import { runCommand } from '#testing/process.ts';
import { PASSWORD, startSite } from '#testing/site.ts';
import { newEmbeddedStore, newStore, scratchFolder } from '#testing/stores.ts';
import { ask, withdrawing } from '#testing/withdrawing.ts';
import { backUp } from './back-up.ts';
import { readBackup } from './file.ts';
import { restore } from './restore.ts';

const AWKWARD = `O'Hara "\\N" \\ {a,b} ? $1 🏈`;

const CHANGED_BY_A_RESTORE =
  /^user_sessions |"withdrawals_paused"|"restored_from"|"last_backup\w*"|was restored from a backup/;

async function rowsIn(file) {
  const found = [];
  for await (const { table, rows = [] } of readBackup(file)) {
    found.push(...rows.map((row) => `${table} ${JSON.stringify(row)}`));
  }
  return found
    .filter((row) => !CHANGED_BY_A_RESTORE.test(row))
    .toSorted((a, b) => (a < b ? -1 : Number(a > b)));
}

const schemaOf = ({ DATABASE_URL }) =>
  runSql(
    DATABASE_URL,
    `select conname || pg_get_constraintdef(oid) as part from pg_constraint
    union all select tgname || tgenabled::text from pg_trigger where not tgisinternal
    union all select indexdef from pg_indexes where schemaname = 'public' order by 1`,
  );

it('moves a site from the embedded database to PostgreSQL and back, and play goes on', async () => {
  const embedded = await newEmbeddedStore();
  const old = await startSite({ store: embedded });
  const { path, players } = await openPool(old, { entrants: 2, name: AWKWARD });
  await players[0].put(`${path}/sheet`, winners({ g1: 'home' }));
  await old.admin.post(`${path}/results`, { gameResults: { g1: 'away' } });
  await players[0].post(`${path}/chat`, { text: `${AWKWARD}\nAnd a second line` });
  const [first, second, third] = [newBackupFile(), newBackupFile(), newBackupFile()];

  await old.stop();

  await backUp(readSettings(embedded), first);
  expect(fs.statSync(first).mode & 0o777).toBe(0o600);
  const postgres = await vacantPostgres();
  expect(await runCommand(postgres, undefined, ['restore', first]).exited).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('The ledger balances, and owes players 2,000 sats'),
  });
  expect(await schemaOf(postgres)).toEqual(await schemaOf(await newStore()));
  expect((await runCommand(postgres, undefined, ['backup', second]).exited).code).toBe(0);
  const back = readSettings({ DATA_DIR: scratchFolder() });
  await restore(back, second);
  await backUp(back, third);
  const rows = await rowsIn(first);
  expect(rows.join()).toContain('And a second line');
  expect(rows.join()).not.toContain('sheet_choices');
  expect(await rowsIn(third)).toEqual(rows);

  const site = await startSite({ store: postgres });
  const player = await site.visitor().signIn('login', players[0].username, PASSWORD);
  expect((await player.get(path)).pool.name).toBe(AWKWARD);
  await site.admin.post(`${path}/results`, { gameResults: { g1: 'home', g2: 'home', g3: 'home' } });
  expect(await player.balance()).toBe(2000);
  const invoice = await withdrawing(site).invoiceFor(500);
  expect((await ask(player, { invoice })).body.code).toBe('withdrawals_paused');
  await site.admin.put('/api/admin/withdrawals/paused', { paused: false });
  expect((await withdrawing(site).withdraw(player, { invoice })).status).toBe('paid');
  await site.stop();
});

it('takes one moment of a site where money keeps moving', async () => {
  const site = await startSite();
  const player = await site.register();
  const file = newBackupFile();
  const backup = { done: false };
  const paying = [1, 2, 3].map(async (sats) => {
    while (!backup.done) await player.deposit(sats);
  });
  await player.deposit(100);
  await backUp(readSettings(site.store), file).finally(() => (backup.done = true));
  await Promise.all(paying);
  await site.stop();

  expect(await restore(readSettings(await vacantPostgres()), file)).toContain('ledger balances');
});

it('does not refund a withdrawal that the node paid after the backup', async () => {
  const clock = new TestClock();
  const lnd = await startLnd(clock);
  const old = await startSite({ clock, settings: lnd.settings });
  const player = await old.register();
  const deposit = await player.post('/api/payments/lightning', { type: 'deposit', amount: 5000 });
  lnd.invoices.settle(deposit);
  await player.get(`/api/payments/${deposit.paymentHash}/status`);

  // The backup catches it reserved but not yet sent.
  const change = (statement) => runSql(old.store.DATABASE_URL, statement);
  await change('alter table withdrawals add constraint unsent check (attempts = 0)');
  const payable = lnd.payments.payable(1000, { feeMsat: 0 });
  const { withdrawal } = await player.post('/api/withdrawals', { invoice: payable.invoice });
  const file = newBackupFile();
  await backUp(readSettings(old.store), file);
  await change('alter table withdrawals drop constraint unsent');
  await old.goTo(clock.in(10_000));
  await old.goTo(clock.in(10_000));
  expect(payable.timesPaid).toBe(1);
  await old.stop();

  const store = await vacantPostgres();
  await restore(readSettings(store), file);
  clock.set(clock.in(2 * DAY));
  const site = await startSite({ clock, store, settings: lnd.settings });
  const again = await site.visitor().signIn('login', player.username, PASSWORD);
  const ended = await withdrawing(site).outcome(again, withdrawal);
  expect([ended.status, await again.balance()]).toEqual(['paid', 4000]);
  await site.stop();
  lnd.stop();
});
