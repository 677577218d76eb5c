import { sql } from '#server/platform/database/sql.ts';
import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '#domain/time/display.ts';
import {
  finalScores,
  openAny,
  openPlayoffs,
  seriesForm,
  seriesResults,
} from '#testing/mechanics.ts';
import { poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { byGame, openWeekly, picksOf, weeklyGames } from '#testing/weekly.ts';
import { ADDRESS } from '#testing/withdrawing.ts';

const site = siteForFile();

/** A pot of 3,000 gives each of the three weeks 500, and the season 1,500. */
const open = (form) => openWeekly(site, { weeklyPrizePercent: 50, ...form });
const statuses = ({ weeklyPrizes }) => weeklyPrizes.map(({ status, sats }) => `${status} ${sats}`);

it('pays each week as it ends, and the rest of the pot with the season', async () => {
  const { play, gains, column, weekColumn, current, log, players } = await open({
    prizePlaces: [70, 30],
  });
  expect(await current()).toMatchObject({ seasonPrize: 1500 });

  expect(statuses(await play(1, ['HH', 'HA', 'AA']))).toEqual(['paid 500', 'open 500', 'open 500']);
  expect(await gains()).toEqual([500, 0, 0]);
  expect((await log())[0]).toBe(
    `Paid 500 sats for Week 1 to 1 winner: ${players[0].username} 500 sats`,
  );
  expect(await column('projectedPrize')).toEqual([1050, 450, 0]);

  await play(2, ['HH', 'HH', 'HH']);
  expect(await weekColumn(2, 'prize')).toEqual([167, 167, 166]);
  // Nobody scores in the last week, so its prize goes to the season's places.
  const pool = await play(3, ['AA', null, 'AA']);
  expect([pool.status, ...statuses(pool)]).toEqual([
    'completed',
    'paid 500',
    'paid 500',
    'unwon 0',
  ]);
  expect(await gains()).toEqual([500 + 167 + 1400, 167 + 600, 166]);
  expect(await column('prize')).toEqual(await gains());
});

it('pays a week by its picks, whatever the lists of choices say', async () => {
  const { pool, pickAll, grade, gains } = await open();
  await pickAll(1, ['HH', 'HA', 'AA']);
  await grade(1, 'H');
  const spoiled = await site.parts.db.writer().rows(sql`
    update sheet_choices set choice = choice || jsonb_build_object('pick', 'away')
    where pool_id = ${pool.id} returning 1`);
  expect(spoiled).toHaveLength(2);

  await grade(1, 'HA');
  expect(await gains()).toEqual([0, 500, 0]);
});

it('keeps a paid week and its table when a result is corrected, and says so', async () => {
  const { path, play, grade, gains, column, weekColumn, log } = await open();
  await play(1, ['HH', 'AA', 'HA']);
  const preview = await site.admin.post(`${path}/results/effect`, { gameResults: byGame(1, 'AA') });
  expect(preview.effect).toMatchObject({ paidWeeks: ['Week 1'], weeks: [] });
  await grade(1, 'AA');

  expect(await column('score')).toEqual([0, 2, 1]);
  expect([await weekColumn(1, 'score'), await weekColumn(1, 'prize')]).toEqual([
    [2, 0, 1],
    [500, 0, 0],
  ]);
  expect((await log())[0]).toMatch(/^Week 1 has been paid and stays paid/);

  await grade(1, 'PP');
  await grade(1, 'AA');
  expect(await gains()).toEqual([500, 0, 0]);
});

it('pays a week that nobody had scored in, once a correction gives it a winner', async () => {
  const { play, grade, gains } = await open();
  expect(statuses(await play(1, ['AA', 'A-', null]))[0]).toBe('unwon 0');
  await grade(1, 'HA');
  expect(await gains()).toEqual([500, 0, 0]);
});

it("raises later weeks by a late joiner's fee, and leaves the paid one alone", async () => {
  const { path, pool, play, current } = await open({ entryDeadline: site.clock.in(2 * DAY) });
  await play(1, ['HH', 'AA', 'AA']);
  const late = await site.register();
  await late.enter(pool);
  expect(statuses(await current())).toEqual(['paid 500', 'open 666', 'open 666']);
  expect((await current()).seasonPrize).toBe(4000 - 500 - 2 * 666);
  expect((await late.get(`${path}/leaderboard?week=1`)).me).toMatchObject({ score: 0, rank: 2 });
});

it('shares what a paid week has left when the pool is cancelled, the sponsor included', async () => {
  const { path, play, gains, creator } = await open({
    sponsoredPool: true,
    sponsoredPrizeAmount: 500,
  });
  const before = await creator.balance();
  await play(1, ['HH', 'AA', 'AA']);
  await site.admin.post(`${path}/cancel`);
  // 583 was paid, so 2,917 is shared 2:2:2:1, and the two odd sats go to the first to join.
  expect(await gains()).toEqual([583 + 834, 834, 833]);
  expect((await creator.balance()) - before).toBe(416);
});

it('lets nobody leave after a paid week, even if its games are then voided', async () => {
  const { path, pickAll, grade, players, creator } = await open();
  await pickAll(1, ['HH', 'AA', 'AA']);
  await grade(1, 'HH');
  await grade(1, 'VV');
  for (const [who, what] of [
    [players[0], 'leave'],
    [creator, 'cancel'],
  ])
    expect((await who.send('POST', `${path}/${what}`)).body.code).toBe('play_begun');
});

it("sends a week's prizes on to the winner's wallet, in one payment for all their entries", async () => {
  const { path, pool, grade, pickAll } = await open({ entriesPerUser: 2, entrants: 1 });
  const winner = await site.register();
  await winner.put('/api/wallet/payout-address', {
    lightningAddress: ADDRESS,
    password: winner.password,
  });
  await winner.pay(await winner.post('/api/payments/lightning', { poolId: pool.id, quantity: 2 }));
  for (const { entryId } of (await winner.get(`${path}/leaderboard`)).mine)
    await winner.put(`${path}/sheet?entryId=${entryId}`, { picks: picksOf(1, 'HH') });
  await pickAll(1, ['AA']);
  await grade(1, 'HH');
  await site.sweep();

  const lines = (await winner.get('/api/wallet')).entries;
  const amounts = (kind) => lines.flatMap((line) => (line.kind === kind ? line.amount : []));
  expect([amounts('prize'), amounts('withdrawal')]).toEqual([[250, 250], [-500]]);
  expect((await winner.notifications()).map(({ type }) => type)).toContain('payout_sent');
});

describe('with a review window', () => {
  const reviewed = (form) => open({ reviewMinutes: 60, ...form });
  const wait = (minutes) => site.goTo(site.clock.in(minutes * MINUTE));

  it("waits, starts again at a correction of that week, and ignores another week's result", async () => {
    const { path, play, grade, gains, pickAll } = await reviewed();
    await pickAll(2, ['HH']);
    const pool = await play(1, ['HH', 'HA', 'AA']);
    expect(pool.waitingFor[0]).toMatchObject({
      need: 'week_review',
      until: site.clock.in(60 * MINUTE),
    });
    await wait(50);
    const { effect } = await site.admin.post(`${path}/results/effect`, {
      gameResults: byGame(1, 'HA'),
    });
    expect(effect.weeks).toMatchObject([{ week: 'Week 1', prize: 500, winners: { count: 1 } }]);
    await grade(1, 'HA');
    await wait(59);
    await grade(2, 'H-');
    expect(await gains()).toEqual([0, 0, 0]);
    await wait(1);
    expect(await gains()).toEqual([0, 500, 0]);
  });

  it('pays nothing while a result is taken back', async () => {
    const { play, grade, gains } = await reviewed();
    await play(1, ['HH', 'HA', 'AA']);
    expect(statuses((await grade(1, '-P')).pool)[0]).toBe('open 500');
    await wait(120);
    expect(await gains()).toEqual([0, 0, 0]);
  });

  it('pays a week in review when the pool is finished early, but not one that is half played', async () => {
    const { path, play, pickAll, grade, gains } = await reviewed();
    await pickAll(2, ['AA', 'HH', 'AA']);
    await play(1, ['HH', 'AA', 'AA']);
    await grade(2, 'H-');
    await site.admin.post(`/api/admin${path.slice(4)}/settle`);
    expect(await gains()).toEqual([3000, 0, 0]);
    expect((await site.admin.get(`${path}/leaderboard?week=1`)).entries[0].prize).toBe(500);
  });

  it('tells the administrators when a creator puts a week back', async () => {
    const { pool, path, reach, creator } = await reviewed({ resultsBy: 'creator' });
    await reach('1b');
    for (const letters of ['HH', 'HA'])
      await creator.post(`${path}/results`, { gameResults: byGame(1, letters) });
    expect((await site.admin.notifications())[0]).toMatchObject({
      poolId: pool.id,
      title: 'A payout was put back',
    });
  });

  it("holds a week for a dispute of the creator's result", async () => {
    const { path, pickAll, reach, creator, players, gains } = await reviewed({
      resultsBy: 'creator',
    });
    await pickAll(1, ['HH', 'AA', 'AA']);
    await reach('1b');
    await creator.post(`${path}/results`, { gameResults: byGame(1, 'HH') });
    const [{ logId }] = (await players[1].get(`${path}/disputes`)).disputable;
    const { id } = await players[1].post(`${path}/disputes`, { logId, reason: 'Detroit won' });
    await wait(120);
    expect(await gains()).toEqual([0, 0, 0]);
    await site.admin.post(`/api/admin/disputes/${id}`, { upheld: false });
    expect(await gains()).toEqual([500, 0, 0]);
  });
});

it('pays a round of series only once it is whole, or a later one has locked', async () => {
  const series = [seriesForm('CS1', site.clock.in(DAY)), seriesForm('WS', site.clock.in(9 * DAY))];
  const { players, pick, results, gains } = await openPlayoffs(site, {
    series,
    weeklyPrizePercent: 100,
  });
  await pick(players[0], { CS1: ['Mets', 6] });
  await results(seriesResults({ CS1: ['Mets', 6] }));
  expect(await gains()).toEqual([0, 0]);
  await site.goTo(site.clock.in(9 * DAY));
  expect(await gains()).toEqual([500, 0]);
});

it('pays a week of score predictions by its points', async () => {
  const form = {
    poolType: 'soccer-pickem',
    week: 1,
    games: weeklyGames(site.clock, 2),
    weeklyPrizePercent: 100,
  };
  const { players, save, results, gains } = await openAny(site, form);
  for (const at of [0, 1])
    await save(players[at], [{ gameId: '1a', predictedHomeScore: at + 1, predictedAwayScore: 0 }]);
  await results(finalScores({ '1a': [2, 0], '1b': [0, 0] }));
  expect(await gains()).toEqual([0, 1000]);
});

it('pays up to 20 places, which a program that knows of three leaves alone', async () => {
  const prizePlaces = [40, 25, 15, 10, 10];
  const { pool, tryEdit, play, gains } = await openWeekly(site, {
    weeks: 1,
    entrants: 5,
    prizePlaces,
  });
  expect(pool.prizeDistribution).toEqual({ first: 40, second: 25, third: 15 });
  const { prizeDistribution } = pool;
  expect((await tryEdit({ prizeDistribution })).body.pool.prizePlaces).toEqual(prizePlaces);
  expect((await tryEdit({ prizePlaces: [40, 25, 15, 20] })).body.code).toBe('terms_frozen');
  await play(1, ['HH', 'HA', 'AH', 'AA', null]);
  expect(await gains()).toEqual([2000, 1000, 1000, 500, 500]);
});

it.each([
  [{ prizePlaces: [...Array(20).fill(5), 1] }, 'At most 20 places can be paid'],
  [{ prizePlaces: [50, 30, 10, 5] }, 'Prize percentages must total exactly 100%'],
  [{ prizePlaces: [] }, 'First place must be at least 5%'],
  [
    { weeklyPrizePercent: 10, poolType: 'survivor' },
    'The weekly prize does not apply to NFL Survivor',
  ],
  [
    { weeklyPrizePercent: 10, poolType: 'nfl-fantasy', games: [] },
    /^Weekly prizes need a last week/,
  ],
  [{ dropWorstWeeks: 1 }, 'To drop 1 week, the pool needs at least 2'],
  [{ autoPickWeeks: 1, poolType: 'survivor', games: [] }, 'Auto-pick and a weekly lock need games'],
  [{ lives: 2 }, /^The number of lives does not apply/],
])('refuses %j', async (terms, message) => {
  const { status, body } = await site.admin.send('POST', '/api/pools', poolForm(site.clock, terms));
  expect([status, body.message]).toEqual([400, expect.stringMatching(message)]);
});
