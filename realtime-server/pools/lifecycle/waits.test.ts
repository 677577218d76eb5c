import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time/display.ts';
import { openAny, seriesForm, seriesResults } from '#testing/mechanics.ts';
import { game, poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { TYPE_SAMPLES, TYPES_WITH_PICKS } from '#testing/type-samples.ts';

const site = siteForFile({ settings: { PAYOUT_REVIEW_MINUTES: '60' } });

const gameIn = (week, days, more) =>
  game(`g${days}`, 'DAL', 'PHI', site.clock.in(days * DAY), { week, ...more });

async function open(form) {
  const opened = await openAny(site, form);
  const waits = async () => (await opened.current()).waitingFor;
  return {
    ...opened,
    waits,
    needs: async () => (await waits()).map(({ need, by }) => `${need} by ${by}`),
    bell: async () =>
      (await opened.creator.notifications()).flatMap(({ poolId, type, read, message }) =>
        poolId === opened.pool.id && type === 'pool_waiting' && !read ? message : [],
      ),
  };
}

it.each(TYPES_WITH_PICKS)(
  '%s names its next need from its entries to its prize',
  async (poolType) => {
    const sample = TYPE_SAMPLES[poolType];
    const pool = await open({ poolType, ...sample.form(site.clock) });
    await pool.save(pool.players[0], sample.right);
    await pool.save(pool.players[1], sample.wrong);
    const { nextLockAt } = await pool.current();
    expect(await pool.waits()).toMatchObject([
      { need: 'picks', by: 'entrants', until: nextLockAt },
    ]);
    expect(await pool.bell()).toEqual([]);

    await site.goTo(site.clock.in(2 * DAY));
    const need = poolType === 'nfl-fantasy' ? 'statistics' : 'results';
    expect(await pool.needs()).toEqual([`${need} by administrator`]);
    expect(await pool.bell()).toEqual([expect.stringContaining('Waiting for an administrator')]);

    await pool.results(sample.results);
    const until = site.clock.in(HOUR);
    expect(await pool.waits()).toMatchObject([{ need: 'review', by: null, until }]);
    expect(await pool.bell()).toEqual([expect.stringContaining('Play is over')]);

    await site.goTo(until);
    expect([await pool.waits(), await pool.bell()]).toEqual([[], []]);
  },
);

describe('a pool asks its creator', () => {
  it("for next week's games once this week has begun, live and only once", async () => {
    const games = [gameIn('Week 1', 1), gameIn('Week 1', 2)];
    const pool = await open({ poolType: 'cfb-season', games });
    const watcher = await pool.players[0].socket();
    await watcher.subscribe(`pool:${pool.pool.id}`);
    expect(await pool.needs()).toEqual(['picks by entrants']);

    await site.goTo(games[0].gameTime);
    const asked = 'Waiting for the creator to add games for Week 2.';
    await watcher.receives('pool:updated', ({ waitingFor }) => waitingFor[0].message === asked);
    watcher.socket.close();
    expect(await pool.bell()).toEqual([`Sunday Sats: ${asked}`]);
    const { pools } = await pool.creator.get('/api/my-pools');
    expect(pools.find(({ id }) => id === pool.pool.id).waitingFor).toEqual(await pool.waits());

    await pool.creator.put('/api/notifications/read');
    await pool.results({ gameResults: { g1: 'home' } });
    expect(await pool.bell()).toEqual([]);
  });

  it('no longer, once the games are added', async () => {
    const pool = await open({ poolType: 'cfb-season', games: [] });
    expect(await pool.bell()).toEqual([expect.stringContaining('add games for Week 1')]);
    await pool.tryEdit({ games: [gameIn('Week 1', 1)] });
    expect([await pool.needs(), await pool.bell()]).toEqual([['picks by entrants'], []]);
  });

  it('to fund it, and only then for its games', async () => {
    const [creator, { node }] = [await site.register(), site.parts];
    // Only the practice node pays for a new pool by itself.
    site.parts.node = Object.create(node, { practiceWallet: { value: undefined } });
    const form = poolForm(site.clock, { poolType: 'cfb-season', games: [] });
    const { pool, payment } = await creator.post('/api/pools', form);
    site.parts.node = node;
    expect(pool.waitingFor).toMatchObject([{ need: 'funding', by: 'creator' }]);

    await creator.pay(payment);
    const funded = await creator.get(`/api/pools/${pool.id}`);
    expect(funded.pool.waitingFor).toMatchObject([{ need: 'games', by: 'creator' }]);
  });

  it('for the teams of a bracket', async () => {
    const pool = await open({ poolType: 'march-madness', games: [] });
    expect(await pool.needs()).toEqual(['teams by creator']);
  });

  it('for the next series until the World Series, and tells everyone after 7 days', async () => {
    const series = [seriesForm('WC1', site.clock.in(DAY))];
    const form = { poolType: 'mlb-playoff-points', week: 'Postseason', games: [], series };
    const pool = await open(form);
    await pool.results(seriesResults({ WC1: ['Mets', 2] }));
    expect(await pool.needs()).toEqual(['series by creator']);

    await site.goTo(site.clock.in(13 * DAY));
    const [{ message }] = await pool.players[0].notifications();
    expect(message).toMatch(/nothing to pick for 7 days. Waiting for the creator to add/);
  });

  it('for the lines of a pool against the spread', async () => {
    const pool = await open({ againstSpread: true });
    expect(await pool.needs()).toEqual(['lines by creator']);
  });

  it('for the results and the tiebreaker that are theirs, but not to decide a dispute', async () => {
    const games = [gameIn('Week 1', 1)];
    const pool = await open({ games, resultsBy: 'creator', tiebreakerQuestion: 'Points?' });
    const [ann, bob] = pool.players;
    const grade = (body) => pool.creator.post(`${pool.path}/results`, body);
    await pool.save(ann, [{ gameId: 'g1', pick: 'home' }], { tiebreakerPick: 40 });
    await pool.save(bob, [{ gameId: 'g1', pick: 'home' }], { tiebreakerPick: 50 });
    await site.goTo(games[0].gameTime);
    expect(await pool.needs()).toEqual(['results by creator']);

    await grade({ gameResults: { g1: 'home' } });
    expect(await pool.needs()).toEqual(['tiebreaker by creator']);
    expect(await pool.bell()).toEqual([expect.stringContaining('answer, from the creator')]);

    await grade({ tiebreakerAnswer: 41 });
    const [{ logId }] = (await bob.get(`${pool.path}/disputes`)).disputable;
    await bob.post(`${pool.path}/disputes`, { logId, reason: 'It was 49' });
    expect([await pool.needs(), await pool.bell()]).toEqual([['dispute by administrator'], []]);
  });
});

it('waits for players while it has none, and for nothing once cancelled', async () => {
  const pool = await open({ entrants: 0 });
  expect(await pool.needs()).toEqual(['entrants by entrants']);
  await pool.creator.post(`${pool.path}/cancel`);
  expect(await pool.waits()).toEqual([]);
});

it('waits for a new time for a postponed game', async () => {
  const pool = await open({ games: [gameIn('Week 1', 1)] });
  await pool.results({ gameResults: { g1: 'postponed' } });
  expect(await pool.needs()).toEqual(['new_time by administrator']);
});

describe('a week with no games', () => {
  const WEEKLY = ['nfl-pickem', 'cfb-season', 'football-madness', 'nfl-fantasy'];

  it.each(WEEKLY)('holds up no prize in %s once a later week has locked', async (poolType) => {
    const sample = TYPE_SAMPLES[poolType];
    const games = [gameIn('Week 1', 1), gameIn('Week 3', 3)];
    const pool = await open({ poolType, games, lastWeek: 3 });
    await pool.save(pool.players[0], sample.right);
    await site.goTo(games[0].gameTime);
    await pool.results(sample.results);
    expect(await pool.waits()).toMatchObject([
      { need: 'games', week: 'Week 2', until: games[1].gameTime },
      { need: 'picks', week: 'Week 3' },
    ]);

    await site.goTo(games[1].gameTime);
    await pool.results({ gameResults: { g3: 'void' } });
    await site.goTo(site.clock.in(HOUR));
    expect(await pool.gains()).toEqual([2000, 0]);
  });

  it('is not skipped because a later game was called off ahead of its time', async () => {
    const pool = await open({ games: [gameIn('Week 1', 1), gameIn('Week 3', 3)] });
    await pool.results({ gameResults: { g1: 'home', g3: 'void' } });
    expect(await pool.waits()).toMatchObject([{ need: 'games', week: 'Week 2', until: null }]);
  });

  it.each([
    [['Bowls'], 'review'],
    [['Week 1', 'Bowls'], 'review'],
    [['Week 0'], 'games'],
    [['Week 1', 'Rivalry Day'], 'games'],
    [['Kickoff Bowl', 'Week 1'], 'games'],
  ])('among weeks 1 to 14, after %j, leaves the pool waiting for %s', async (weeks, need) => {
    const games = weeks.map((week, index) => gameIn(week, index + 1));
    const pool = await open({ poolType: 'cfb-season', games, lastWeek: 14 });
    await site.goTo(games.at(-1).gameTime);
    const gameResults = Object.fromEntries(games.map(({ gameId }) => [gameId, 'home']));
    expect((await pool.results({ gameResults })).pool.waitingFor).toMatchObject([{ need }]);
  });
});
