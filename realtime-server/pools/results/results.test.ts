import { describe, expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { game, openPool, upcomingGames, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile();
const ALL_HOME = { g1: 'home', g2: 'home', g3: 'home' };
const ALL_AWAY = { g1: 'away', g2: 'away', g3: 'away' };
const TIEBREAKER = { tiebreakerQuestion: 'Total points?' };

async function played(sheets, more = {}) {
  const opened = await openPool(site, { entrants: sheets.length, ...more });
  for (const [index, sheet] of sheets.entries())
    await opened.players[index].put(`${opened.path}/sheet`, sheet);
  return opened;
}

describe('entering results', () => {
  it('scores a few games at a time; a repeat changes nothing, and a correction is logged', async () => {
    const { path, results, table, players } = await played([winners(ALL_AWAY), winners(ALL_HOME)]);
    const standings = async () => (await table()).map(({ userId, score }) => [userId, score]);
    const [away, home] = players.map(({ id }) => id);

    await results({
      gameResults: { g1: 'PHI' },
      gameScores: { g2: { awayScore: 21, homeScore: 27 } },
    });
    expect(await standings()).toEqual([
      [home, 2],
      [away, 0],
    ]);
    expect((await results({ gameResults: { g1: 'home', g2: 'home' } })).changed).toBe(0);
    await results({ gameResults: { g1: 'Dallas Cowboys', g2: 'void' } });
    expect(await standings()).toEqual([
      [away, 1],
      [home, 0],
    ]);

    expect((await players[0].get(`${path}/log`)).log).toContainEqual(
      expect.objectContaining({
        kind: 'correction',
        actor: 'admin',
        message:
          'Dallas Cowboys @ Philadelphia Eagles: Dallas Cowboys won, corrected from Philadelphia Eagles won',
      }),
    );
    await site.sweep();
    expect(
      (await players[0].notifications()).filter(({ type }) => type === 'results_posted'),
    ).toHaveLength(1);
  });

  it.each([
    [{ gameResults: { g1: 'home', g9: 'home' } }, 'gameResults.g9'],
    [{ gameResults: { g1: 'home', g2: 'Chicago Bears' } }, 'gameResults.g2'],
    [
      { gameResults: { g1: 'home' }, gameScores: { g1: { awayScore: 9, homeScore: 3 } } },
      'gameResults.g1',
    ],
    [{ gameScores: { g1: { awayScore: -1, homeScore: 3 } } }, 'gameScores.g1.awayScore'],
  ])('refuses %j whole', async (body, field) => {
    const { path, table } = await played([winners(ALL_HOME)]);
    const answer = await site.admin.send(
      'POST',
      `/api/admin${path.slice(4)}/process-pickem-results`,
      body,
    );
    expect([answer.status, Object.keys(answer.body.fields)]).toEqual([400, [field]]);
    expect((await table())[0].score).toBe(0);
  });
});

describe('prizes', () => {
  it('are credited with the last result, and then nothing can change', async () => {
    const sheets = [winners(ALL_AWAY), winners({ ...ALL_HOME, g3: 'away' }), winners(ALL_HOME)];
    const { path, players, results, table, balances } = await played(sheets, {
      prizeDistribution: { first: 70, second: 30 },
    });
    await results({ gameResults: { g1: 'home', g2: 'home' } });
    expect(await table()).toMatchObject([
      { projectedPrize: 1500, prize: 0 },
      { projectedPrize: 1500 },
      { rank: 3 },
    ]);

    const { pool } = await results({ gameResults: { g3: 'home' } });

    expect(pool).toMatchObject({ status: 'completed', winnerId: players[2].id, prizePool: 3000 });
    expect(await balances()).toEqual([0, 900, 2100]);
    expect((await table()).map(({ prize }) => prize)).toEqual([2100, 900, 0]);
    expect(await players[2].notifications()).toContainEqual(
      expect.objectContaining({ title: 'You won 2,100 sats' }),
    );
    expect((await results({ gameResults: ALL_HOME })).changed).toBe(0);
    expect(
      (await site.admin.send('POST', `${path}/results`, { gameResults: ALL_AWAY })).status,
    ).toBe(409);
    expect((await site.admin.send('POST', `${path}/cancel`)).status).toBe(409);
    expect(await balances()).toEqual([0, 900, 2100]);
  });

  it('follow a recount, not the running score', async () => {
    const { players, results, balances } = await played([winners(ALL_HOME), winners(ALL_AWAY)]);
    await site.parts.db
      .writer()
      .rows(
        sql`update pool_participants set current_score = 9900 where user_id = ${players[1].id}`,
      );
    await results({ gameResults: ALL_HOME });
    expect(await balances()).toEqual([2000, 0]);
  });

  it('are scored alike from the lists made at the lock and, once those are gone, from the picks', async () => {
    const { players, results, table } = await played([winners(ALL_HOME), winners(ALL_AWAY)]);
    const scores = async () => {
      const rows = await table();
      return players.map(({ id }) => rows.find(({ userId }) => userId === id).score);
    };
    await results({ gameResults: { g1: 'home', g2: 'home' } });
    await results({ gameResults: { g1: 'away' } });
    expect(await scores()).toEqual([1, 1]);

    const dropped = await site.parts.db.writer().rows(sql`
      delete from sheet_choices where key = (
        select g.id::text from pool_games g join pool_participants using (pool_id)
        where user_id = ${players[0].id} and game_id = 'g2') returning 1`);
    expect(dropped).toHaveLength(2);
    await results({ gameResults: { g1: 'void', g2: 'away' } });
    expect(await scores()).toEqual([0, 1]);
  });

  it('go back to the sponsor when nobody entered', async () => {
    const { creator, results } = await openPool(site, {
      sponsoredPool: true,
      sponsoredPrizeAmount: 700,
    });
    expect((await results({ gameResults: ALL_HOME })).pool).toMatchObject({
      status: 'completed',
      winnerId: null,
    });
    expect(await creator.balance()).toBe(700);
  });

  it('wait for a postponed game, until it is void', async () => {
    const { results } = await played([winners(ALL_HOME)]);
    expect((await results({ gameResults: { ...ALL_HOME, g3: 'postponed' } })).pool.status).toBe(
      'active',
    );
    expect((await results({ gameResults: { g3: 'void' } })).pool.status).toBe('completed');
  });

  it('wait for a week that has no games yet, unless an administrator finishes early', async () => {
    const { pool, results, balances } = await played([winners(ALL_HOME), winners(ALL_AWAY)], {
      lastWeek: 2,
    });
    expect((await results({ gameResults: ALL_HOME })).pool.status).toBe('active');
    await site.admin.post(`/api/admin/pools/${pool.id}/settle`);
    expect(await balances()).toEqual([2000, 0]);
  });

  it.each([
    [{ lastWeek: 3 }, 'Week 3', 'completed'],
    [{ lastWeek: 5 }, 'Opener', 'active'],
    [{}, 'Week 3', 'completed'],
    [{}, 'Opener', 'completed'],
  ])('wait only for chosen weeks that are to come: %j, %s', async (span, week, status) => {
    const games = [game('g1', 'NYJ', 'NE', site.clock.in(DAY), { week })];
    const { results } = await played([winners({ g1: 'home' })], { games, ...span });
    expect((await results({ gameResults: { g1: 'home' } })).pool.status).toBe(status);
  });

  it('do not wait for games after the last week', async () => {
    const games = [
      ...upcomingGames(site.clock),
      game('later', 'NYJ', 'NE', site.clock.in(8 * DAY), { week: 2 }),
    ];
    const { results } = await played([winners(ALL_HOME)], { games, lastWeek: 1 });
    expect((await results({ gameResults: ALL_HOME })).pool.status).toBe('completed');
  });
});

describe('the tiebreaker', () => {
  it.each([
    [
      [44, 50],
      [1000, 1000],
    ],
    [
      [undefined, 900],
      [0, 2000],
    ],
  ])('with an answer of 47, guesses of %j win %j', async (guesses, prizes) => {
    const { results, balances } = await played(
      guesses.map((guess) => winners(ALL_HOME, guess)),
      TIEBREAKER,
    );
    const { pool } = await results({ gameResults: ALL_HOME });
    expect(pool).toMatchObject({ status: 'active', awaitingTiebreaker: true });
    await results({ tiebreakerAnswer: 47 });
    expect(await balances()).toEqual(prizes);
  });

  it('is not waited for when it could change no prize', async () => {
    const sheets = [winners(ALL_HOME, 1), winners(ALL_AWAY, 2), winners(ALL_AWAY, 3)];
    const { results } = await played(sheets, TIEBREAKER);
    expect((await results({ gameResults: ALL_HOME })).pool.status).toBe('completed');
  });

  it('is skipped when its game is void', async () => {
    const { results, balances } = await played(
      [winners(ALL_HOME, 47), winners(ALL_HOME, 3)],
      TIEBREAKER,
    );
    await results({ gameResults: { ...ALL_HOME, g3: 'void' }, tiebreakerAnswer: 47 });
    expect(await balances()).toEqual([1000, 1000]);
  });

  it('cannot be guessed once its answer is known', async () => {
    const { path, players, results } = await played([winners(ALL_HOME, 3)], TIEBREAKER);
    await results({ tiebreakerAnswer: 47 });
    expect((await players[0].send('PUT', `${path}/sheet`, { tiebreakerPick: 47 })).status).toBe(
      409,
    );
  });
});

it('alerts entrants and administrators, once, when a result is 7 days late', async () => {
  const { pool, games, players } = await played([winners(ALL_HOME)]);
  const alerts = async (client) =>
    (await client.notifications()).filter(
      ({ type, poolId }) => type === 'results_overdue' && poolId === pool.id,
    );
  await site.goTo(Date.parse(games[0].gameTime) + 7 * DAY - 1);
  expect(await alerts(players[0])).toHaveLength(0);
  await site.goTo(site.clock.in(1));
  await players[0].put('/api/notifications/read');
  await site.goTo(site.clock.in(8 * DAY));
  expect(await alerts(players[0])).toHaveLength(1);
  expect(await alerts(site.admin)).toHaveLength(1);
});

it('alerts everyone when a paid pool has had nothing to pick for 30 days', async () => {
  const form = { entrants: 1, poolType: 'march-madness', games: [] };
  const { players, creator } = await openPool(site, form);
  const titles = async (user) => (await user.notifications()).map(({ title }) => title);
  await site.goTo(site.clock.in(29 * DAY));
  expect(await titles(players[0])).not.toContain('Nothing to pick yet');
  await site.goTo(site.clock.in(DAY));
  for (const user of [players[0], creator, site.admin])
    expect(await titles(user)).toContain('Nothing to pick yet');
});
