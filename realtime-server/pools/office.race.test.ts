import pg from 'pg';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { sum } from '#domain/collections.ts';
import { HOUR } from '#domain/time/display.ts';
import { buyGifts, openPool, poolForm } from '#testing/pools.ts';
import { startSite } from '#testing/site.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { openWeekly } from '#testing/weekly.ts';

const settings = { LOG_LEVEL: 'silent' };
const site = siteForFile({ settings });
let twin;
beforeAll(async () => {
  twin = await startSite({ store: site.store, clock: site.clock, settings });
});
afterAll(() => twin.stop());

const either = (client, index) => client.at(index % 2 ? twin.url : site.url);
const successes = async (answers) =>
  (await Promise.all(answers)).filter(({ status }) => status === 200).length;
const times = (count, send) => Array.from({ length: count }, (_, index) => send(index));

it("holds one person's entries to their limit, from the balance and by invoice at once", async () => {
  const { pool, path, current } = await openPool(site, { entriesPerUser: 3 });
  const player = await site.register();
  await player.deposit(10_000);
  const invoice = await player.post('/api/payments/lightning', { poolId: pool.id, quantity: 3 });
  await Promise.all([
    player.pay(invoice),
    ...times(8, (at) => either(player, at).send('POST', `${path}/entries`)),
  ]);
  expect([(await current()).currentParticipants, await player.balance()]).toEqual([3, 10_000]);
});

it('gives a gift to one of those who claim it at once, unless its giver takes it back first', async () => {
  const { pool, path, creator, current } = await openPool(site);
  const [link] = await buyGifts(creator, pool);
  const [{ id }] = (await creator.get(`${path}/gifts`)).gifts;
  const claims = (await site.players(8)).map((guest, at) => either(guest, at).send('POST', link));
  expect(await successes([...claims, creator.send('DELETE', `${path}/gifts/${id}`)])).toBe(1);
  expect((await current()).prizePool + (await creator.balance())).toBe(1000);
});

it('opens ten free pools for one account, however many are asked for at once', async () => {
  const creator = await site.register();
  const form = poolForm(site.clock, { free: true, entryFee: 0 });
  expect(
    await successes(times(14, (at) => either(creator, at).send('POST', '/api/pools', form))),
  ).toBe(10);
});

it('sends one nudge when two are asked for at once', async () => {
  const { path, creator } = await openPool(site, { entrants: 1 });
  expect(await successes(times(4, (at) => either(creator, at).send('POST', `${path}/nudge`)))).toBe(
    1,
  );
});

async function weekInReview() {
  const opened = await openWeekly(site, { weeklyPrizePercent: 50, reviewMinutes: 60 });
  await opened.play(1, ['HH', 'HA', 'AA']);
  return opened;
}

it('pays a week once when two servers find it due', async () => {
  const { gains } = await weekInReview();
  site.clock.set(site.clock.in(HOUR));
  await Promise.all([site.runSweep('pools'), twin.runSweep('pools')]);
  expect(await gains()).toEqual([500, 0, 0]);
});

it('pays a week once when its first payer is cut off between the award and the ledger', async () => {
  const { pool, gains, current } = await weekInReview();
  const holder = new pg.Client(site.store.DATABASE_URL);
  await holder.connect();
  onTestFinished(() => holder.end());
  await holder.query('begin');
  await holder.query('select from ledger_accounts where id = $1 for update', [`pot:${pool.id}`]);

  site.clock.set(site.clock.in(HOUR));
  const paying = site.runSweep('pools');
  await vi.waitFor(async () => {
    const cut = await holder.query(`
      select pg_terminate_backend(pid) from pg_locks
      where not granted and pg_backend_pid() = any(pg_blocking_pids(pid))`);
    expect(cut.rowCount).toBeGreaterThan(0);
  }, 10_000);
  expect([sum(await gains()), (await current()).weeklyPrizes[0].status]).toEqual([0, 'review']);
  await holder.query('rollback');
  await paying.catch(() => undefined);

  await twin.runSweep('pools');
  expect(await gains()).toEqual([500, 0, 0]);
});
