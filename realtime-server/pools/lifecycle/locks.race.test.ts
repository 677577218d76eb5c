import { describe, expect, it } from 'vitest';
import { sum } from '#domain/collections.ts';
import { openAny, openSurvivor } from '#testing/mechanics.ts';
import { upcomingGames } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { eventually } from '#testing/socket.ts';
import { sql } from '#server/platform/database/sql.ts';
import { enterPickGate, lockPoolRow } from '../records/locks.ts';

const site = siteForFile({ settings: { PAYOUT_REVIEW_MINUTES: '60' } });

/** How many connections wait for this transaction, or for one that does. */
async function countBehind(tx) {
  const queue = await tx.rows(sql`
    with recursive queue (pid) as (
      select pg_backend_pid()
      union
      select l.pid from pg_locks l join queue q on q.pid = any(pg_blocking_pids(l.pid))
      where not l.granted)
    select from queue`);
  return queue.length - 1;
}

/**
 * Holds a lock while each request queues behind the one before, which fixes the order that they
 * run in. `meanwhile` runs once all are waiting.
 */
async function queuedBehind(lock, { id }, requests, meanwhile) {
  const sent = [];
  await site.parts.db.transaction(async (tx) => {
    await lock(tx, id);
    let answered = false;
    for (const request of requests) {
      sent.push(request().finally(() => (answered = true)));
      await eventually(async () => answered || (await countBehind(tx)) >= sent.length);
      expect(answered, 'answered without waiting for the lock').toBe(false);
    }
    meanwhile?.();
  });
  return Promise.all(sent);
}

const inTurn = async (pool, requests, meanwhile) =>
  (await queuedBehind(lockPoolRow, pool, requests, meanwhile)).map(
    ({ body }) => body.code ?? 'done',
  );

const posting = (client, path, body) => () => client.send('POST', path, body);

const removing = async ({ path, creator, table }) => {
  const [{ entryId }] = await table();
  return () => creator.send('DELETE', `${path}/participants/${entryId}`, {});
};

async function newcomer() {
  const player = await site.register();
  await player.deposit(1000);
  return player;
}

async function gradedByCreator() {
  const games = upcomingGames(site.clock, 1);
  const { pool, path, creator, players } = await openAny(site, { resultsBy: 'creator', games });
  await site.goTo(games[0].gameTime);
  await creator.post(`${path}/results`, { gameResults: { g1: 'home' } });
  const [{ logId }] = (await players[0].get(`${path}/disputes`)).disputable;
  return { pool, dispute: posting(players[0], `${path}/disputes`, { logId, reason: 'Wrong' }) };
}

describe('a join', () => {
  it('loses the last seat to the one ahead of it, and costs nothing', async () => {
    const { pool, path } = await openAny(site, { entrants: 1, maxParticipants: 2 });
    const rivals = [await newcomer(), await newcomer()];
    const joins = rivals.map((rival) => posting(rival, `${path}/join`));
    expect(await inTurn(pool, joins)).toEqual(['done', 'pool_full']);
    expect(await rivals[1].balance()).toBe(1000);
  });

  it('by invoice loses the last seat too, and its sats go to the balance', async () => {
    const { pool, path, creator, current } = await openAny(site, {
      entrants: 1,
      maxParticipants: 2,
    });
    const payer = await site.register();
    const { paymentHash } = await payer.invoice(pool);
    async function pay() {
      await site.parts.db.writer().rows(sql`
        update practice_invoices set status = 'paid' where payment_hash = ${paymentHash}`);
      return payer.send('GET', `/api/payments/${paymentHash}/status`);
    }
    await inTurn(pool, [posting(creator, `${path}/join`), pay]);
    expect([await payer.balance(), (await current()).currentParticipants]).toEqual([1000, 2]);
  });

  it('that fills the pool stops an invoice just behind it', async () => {
    const { pool, path, creator } = await openAny(site, { entrants: 1, maxParticipants: 2 });
    const order = { poolId: pool.id, type: 'entry_fee' };
    const invoice = posting(site.admin, '/api/payments/lightning', order);
    const outcomes = await inTurn(pool, [posting(creator, `${path}/join`), invoice]);
    expect(outcomes).toEqual(['done', 'pool_full']);
  });

  it('is refused if the deadline passes while it waits', async () => {
    const { pool, path, creator } = await openAny(site, {});
    const outcomes = await inTurn(pool, [posting(creator, `${path}/join`)], () =>
      site.clock.set(pool.joinClosesAt),
    );
    expect(outcomes).toEqual(['deadline_passed']);
  });

  it('is refunded by a cancellation just behind it', async () => {
    const { pool, path, creator } = await openAny(site, {});
    const player = await newcomer();
    await inTurn(pool, [posting(player, `${path}/join`), posting(creator, `${path}/cancel`)]);
    expect(await player.balance()).toBe(1000);
  });

  it('stops a deletion just behind it', async () => {
    const { pool, path, creator } = await openAny(site, { entrants: 0 });
    const requests = [posting(creator, `${path}/join`), () => creator.send('DELETE', path)];
    expect(await inTurn(pool, requests)).toEqual(['done', 'pool_has_entrants']);
  });

  it('is in the pot of a payout just behind it', async () => {
    const { pool, path, creator, gains } = await openAny(site, {});
    const settle = posting(site.admin, `/api/admin/pools/${pool.id}/settle`);
    await inTurn(pool, [posting(creator, `${path}/join`), settle]);
    expect(sum(await gains())).toBe(2000);
    expect((await creator.get(`${path}/money`)).totals).toMatchObject({ prizes: 3000, held: 0 });
  });
});

it('pays once when a second payout is just behind the first', async () => {
  const { pool, gains } = await openAny(site, {});
  const settle = posting(site.admin, `/api/admin/pools/${pool.id}/settle`);
  expect(await inTurn(pool, [settle, settle])).toEqual(['done', 'done']);
  expect(await gains()).toEqual([1000, 1000]);
});

it('refuses a dispute that is just behind the payout', async () => {
  const { pool, dispute } = await gradedByCreator();
  const settle = posting(site.admin, `/api/admin/pools/${pool.id}/settle`);
  expect(await inTurn(pool, [settle, dispute])).toEqual(['done', 'review_over']);
});

describe('a pick in flight holds back', () => {
  const behindPick = async (pool, request) => {
    const [answer] = await queuedBehind(enterPickGate, pool, [request]);
    return answer;
  };

  it.each([
    [
      'an edit',
      ({ tryEdit }) =>
        () =>
          tryEdit({ name: 'Renamed' }),
    ],
    ['a cancellation', ({ path, creator }) => posting(creator, `${path}/cancel`)],
    ['leaving', ({ path, players }) => posting(players[0], `${path}/leave`)],
    ['a removal', removing],
  ])('%s', async (_what, prepare) => {
    const opened = await openAny(site, {});
    expect((await behindPick(opened.pool, await prepare(opened))).status).toBe(200);
  });

  it('the reveal', async () => {
    const { pool, games } = await openAny(site, {});
    await behindPick(pool, () => site.goTo(games[0].gameTime));
  });

  it("a fixture's result", async () => {
    const game = (await site.admin.get('/api/schedules/nfl')).games.at(-1);
    const { pool, path, creator } = await openAny(site, { week: game.week, games: [game] });
    const [{ fixtureId: id }] = (await creator.get(`${path}/games`)).games;
    await behindPick(pool, async () => {
      const result = { homeScore: 20, awayScore: 10 };
      await site.admin.post('/api/admin/fixtures', { fixtures: [{ id, result }] });
      await site.runSweep('fixtures');
    });
  });

  it('the decision of a dispute', async () => {
    const { pool, dispute } = await gradedByCreator();
    const { id } = (await dispute()).body;
    const decide = posting(site.admin, `/api/admin/disputes/${id}`, { upheld: false });
    expect((await behindPick(pool, decide)).status).toBe(200);
  });

  it('a vote to split the pot', async () => {
    const { pool, path, players, play } = await openSurvivor(site);
    await play(1, ['PHI', 'PHI']);
    const vote = () => players[0].send('PUT', `${path}/split`, { agree: true });
    expect((await behindPick(pool, vote)).status).toBe(200);
  });
});
