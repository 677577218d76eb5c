// No route sells anyone a second entry. These tests seat one directly, to show that nothing
// takes a person for their entry.
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { sql } from '#server/platform/database/sql.ts';
import { openSurvivor } from '#testing/mechanics.ts';
import { openPool, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { seat } from '../purchases/seat.ts';
import { lockPoolRow } from '../records/locks.ts';
import { Pool } from '../records/pool.ts';

const site = siteForFile();
const run = (statement) => site.parts.db.writer().rows(statement);

beforeAll(() =>
  run(sql`alter table pool_participants drop constraint pool_participants_pool_id_user_id_unique`),
);

/** Returns the ids of the player's entries, with the new one last. */
async function enterAgain(player, { id, entryFee }) {
  await player.deposit(entryFee);
  await site.parts.db.transaction(async (tx) => {
    await lockPoolRow(tx, id);
    await seat.deliver(tx, await tx.em.findOneOrFail(Pool, id), { userId: player.id });
  });
  const entries = await run(sql`
    select id from pool_participants where pool_id = ${id} and user_id = ${player.id} order by seat`);
  return entries.map((entry) => entry.id);
}

it('refunds each entry of a cancelled pool, and tells their owner once', async () => {
  const { pool, path, creator, players, balances } = await openPool(site, { entrants: 2 });
  await enterAgain(players[0], pool);
  await creator.post(`${path}/cancel`);

  expect(await balances()).toEqual([2000, 1000]);
  const told = (await players[0].notifications()).filter(({ type }) => type === 'refund');
  expect(told).toMatchObject([{ message: expect.stringContaining('2,000 sats went back') }]);
});

it('saves, ranks, announces and pays each entry on its own', async () => {
  const { pool, path, players, results, table, balances } = await openPool(site, { entrants: 2 });
  const [owner] = players;
  const [first, second] = await enterAgain(owner, pool);
  const socket = await owner.socket();
  onTestFinished(() => socket.socket.close());
  const account = (await socket.subscribe(`user:${owner.id}`)).snapshot;
  expect(account.entries.map(({ entryId }) => entryId)).toEqual([first, second]);
  expect(account.poolIds).toEqual([pool.id]);
  const { mine, me } = (await socket.subscribe(`pool:${pool.id}`)).snapshot;
  expect([me.entryId, ...mine.map(({ entryId }) => entryId)]).toEqual([first, first, second]);

  const saved = await owner.put(`${path}/sheet`, winners({ g1: 'away' }));
  expect(saved).toMatchObject({ entryId: first, version: 1 });
  await results({ gameResults: { g1: 'home', g2: 'home', g3: 'home' } });

  const own = (await table()).filter(({ userId }) => userId === owner.id);
  expect(own.map(({ entryId, prize }) => [entryId, prize])).toEqual([
    [first, 1000],
    [second, 1000],
  ]);
  expect(await balances()).toEqual([2000, 1000]);
  for (const id of [first, second])
    await socket.receives('standing:updated', ({ entryId, prize }) => entryId === id && prize > 0);
});

it('spends a rebuy invoice on the entry that it was made for', async () => {
  const { pool, path, players, play } = await openSurvivor(site, {
    entrants: 3,
    rebuyEnabled: true,
  });
  const [owner] = players;
  const [first, second] = await enterAgain(owner, pool);
  await play(1, ['DAL', 'PHI', 'PHI']);
  await site.goTo(site.clock.in(0));
  const payment = await owner.invoice(pool, 'rebuy');
  const ordered = sql`payment_hash = ${payment.paymentHash}`;
  expect(await run(sql`select entry_id from lightning_payments where ${ordered}`)).toEqual([
    { entryId: first },
  ]);

  await run(sql`update lightning_payments set entry_id = ${second} where ${ordered}`);
  await owner.pay(payment);
  const { participants } = await owner.get(`${path}/participants`);
  expect(participants.filter(({ rebuyUsed }) => rebuyUsed).map(({ id }) => id)).toEqual([second]);
});
