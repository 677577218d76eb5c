import assert from 'node:assert/strict';
import { iso } from '../support/time.ts';

function same(pool, what, shown, expected) {
  const [actual, wanted] = [JSON.stringify(shown), JSON.stringify(expected)];
  assert.ok(actual === wanted, `${what} of ${pool.id}:\n${actual}\nshould be\n${wanted}`);
}

const dueAt = (status, paysAt) => (status === 'review' ? iso(paysAt) : null);

function checkWeeks(pool, shown) {
  const paid = ({ status, sats }) => (status === 'paid' ? sats : null);
  same(pool, 'The weeks paid', shown.map(paid), pool.weekly.all.map(paid));
  if (pool.ended) return;
  same(
    pool,
    'The weeks',
    shown.map(({ status, paysAt }) => [status, paysAt]),
    pool.weekly.all.map(({ status, paysAt }) => [status, dueAt(status, paysAt)]),
  );
}

/** A balance cannot show which of one person's entries won, so each row is compared too. */
async function checkTable(world, pool) {
  await world.learnEntryIds(pool);
  const { entries } = await world.users.get(pool.creator).get(`/api/pools/${pool.id}/leaderboard`);
  const table = pool.finalTable ?? pool.play().prizes(0);
  same(
    pool,
    'The table',
    entries.map(({ entryId, rank, score, prize }) => [entryId, rank, score, prize]),
    table.map(({ entrant, rank, score }) => [entrant.id, rank, score, entrant.won]),
  );
}

/** What a pool's page shows, against the pool on paper. */
export async function checkPool(world, pool) {
  const creator = world.users.get(pool.creator);
  const shown = (await creator.get(`/api/pools/${pool.id}`)).pool;
  const { held } = (await creator.get(`/api/pools/${pool.id}/money`)).totals;
  same(
    pool,
    'The status, entries, gifts and pot',
    [shown.status, shown.currentParticipants, shown.openGifts, held],
    [pool.status, pool.entrants.length, pool.gifts.open.length, world.books.balance(pool.pot)],
  );
  checkWeeks(pool, shown.weeklyPrizes);
  if (pool.entrants.length > 0 && pool.ended !== 'cancelled') await checkTable(world, pool);
}
