import { randomUUID } from 'node:crypto';
import { expect, it, onTestFinished } from 'vitest';
import { openPool, winners } from '#testing/pools.ts';
import { eventually } from '#testing/socket.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from '#server/platform/database/sql.ts';
import { lockWholePool } from '../records/locks.ts';

const site = siteForFile({ settings: { MAX_POOL_SIZE: '200' } });

const waitingForLocks = (count) =>
  eventually(async () => {
    const waiting = await site.parts.db.writer().rows(sql`
      select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`);
    return waiting.length >= count;
  });

it('stores and acknowledges 200 sheets sent in the last second', async () => {
  const free = { sponsoredPool: true, sponsoredPrizeAmount: 1000, entryFee: 0 };
  const { path, games, players } = await openPool(site, {
    ...free,
    maxParticipants: 200,
    entrants: 200,
  });
  site.clock.set(Date.parse(games[0].gameTime) - 1000);

  const sheet = winners({ g1: 'home', g2: 'away', g3: 'home' });
  const answers = await Promise.all(players.map((player) => player.put(`${path}/sheet`, sheet)));

  expect(answers.map(({ saved }) => saved)).toEqual(Array(200).fill(3));
  expect((await site.admin.get(`${path}/picks/all?limit=200`)).picks).toHaveLength(600);
});

it('reads the clock after waiting for the pool, not before', async () => {
  const {
    pool,
    path,
    games,
    players: [player],
  } = await openPool(site, { entrants: 1 });
  const { answer } = await site.parts.db.transaction(async (tx) => {
    await lockWholePool(tx, pool.id);
    const sent = player.send('PUT', `${path}/sheet`, winners({ g1: 'home' }));
    await waitingForLocks(1);
    site.clock.set(games[0].gameTime);
    return { answer: sent };
  });
  expect((await answer).status).toBe(409);
});

it('makes a result wait for a pick in flight, and then grades that pick', async () => {
  const {
    pool,
    path,
    results,
    table,
    players: [player],
  } = await openPool(site, { entrants: 1 });
  const inFlight = await site.parts.db.transaction(async (tx) => {
    await tx.rows(sql`select from pool_participants where pool_id = ${pool.id} for update`);
    const saving = player.put(`${path}/sheet`, winners({ g1: 'home' }));
    await waitingForLocks(1);
    const grading = results({ gameResults: { g1: 'home' } });
    await waitingForLocks(2);
    return [saving, grading];
  });
  await Promise.all(inFlight);
  expect((await table())[0].score).toBe(1);
});

/** Holds the pool until the sheets are queued, so that they are saved together. */
async function sentTogether(poolId, senders) {
  const { db, sheets } = site.parts;
  const { answers } = await db.transaction(async (tx) => {
    await lockWholePool(tx, poolId);
    // These two fill the lanes.
    const sent = [randomUUID(), randomUUID()].map((userId) =>
      sheets.save(poolId, { userId, body: {} }),
    );
    for (const [{ id }, body] of senders) sent.push(sheets.save(poolId, { userId: id, body }));
    return { answers: Promise.allSettled(sent) };
  });
  return (await answers).slice(2).map(({ value, reason }) => value?.saved ?? reason.code);
}

it('judges each sheet of a batch alone, and keeps the last of two from one entrant', async () => {
  const { pool, path, games, players } = await openPool(site, {
    entrants: 4,
    tiebreakerQuestion: 'Points?',
  });
  const [twice, wrong, late, guessing] = players;
  await site.goTo(games[0].gameTime);
  const outcomes = await sentTogether(pool.id, [
    [twice, winners({ g2: 'home' })],
    [wrong, winners({ g2: 'home', g3: 'Nobody' })],
    [late, winners({ g1: 'home' })],
    [twice, winners({ g2: 'away', g3: 'away' })],
    [guessing, { ...winners({ g3: 'home' }), tiebreakerPick: 41 }],
  ]);
  expect(outcomes).toEqual([1, 'invalid_input', 'picks_locked', 2, 1]);

  const sheets = await Promise.all(players.map((player) => player.get(`${path}/sheet`)));
  expect(
    sheets.map(({ version, picks, tiebreakerPick }) => [
      version,
      picks.map(({ outcome }) => outcome).join(),
      tiebreakerPick,
    ]),
  ).toEqual([
    [2, 'away,away', null],
    [0, '', null],
    [0, '', null],
    [1, 'home', 41],
  ]);
});

it('saves the rest of a batch when the database refuses one sheet', async () => {
  const { pool, players } = await openPool(site, { entrants: 3 });
  const run = (statement) => site.parts.db.writer().rows(statement);
  await run(sql`alter table user_picks add constraint only_home check (pick = 'home') not valid`);
  onTestFinished(() => run(sql`alter table user_picks drop constraint only_home`));
  const sides = ['home', 'away', 'home'];
  const senders = players.map((player, at) => [player, winners({ g1: sides[at] })]);
  expect(await sentTogether(pool.id, senders)).toEqual([1, '23514', 1]);
});
