import { describe, expect, it } from 'vitest';
import { scoreboardOf } from '#demo/scoreboard.ts';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { siteWithFeed } from '#testing/feed.ts';
import { PLAYERS } from '#testing/fields.ts';
import { openAny, openSurvivor } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { openWeekly } from '#testing/weekly.ts';

const site = siteForFile();

it('ranks each week on its own, in a pool with no weekly prize too', async () => {
  const { path, play, weekColumn, column, players } = await openWeekly(site);
  await play(1, ['HH', 'HA', 'AA']);
  await play(2, ['AA', 'HA', 'HH'], 'H-');
  expect([await weekColumn(1, 'rank'), await weekColumn(2, 'rank')]).toEqual([
    [1, 2, 3],
    [3, 1, 1],
  ]);
  expect([await weekColumn(2, 'projectedPrize'), await column('score')]).toEqual([
    [0, 0, 0],
    [2, 2, 1],
  ]);
  expect((await players[0].send('GET', `${path}/leaderboard?week=9`)).status).toBe(400);
  const { text } = await players[0].get(`${path}/export/standings?week=2`);
  expect(text.split('\r\n')[3]).toContain(`3,${players[0].username},,0`);
});

it('shows who survived a week, and has no weeks for a bracket', async () => {
  const { path, play, players } = await openSurvivor(site, { entrants: 3 });
  await play(1, ['PHI', 'DAL', 'GB']);
  const { entries } = await players[0].get(`${path}/leaderboard?week=1`);
  expect(entries.map(({ userId, score }) => [userId, score])).toEqual([
    [players[0].id, 1],
    [players[2].id, 1],
    [players[1].id, 0],
  ]);
  const bracket = await openAny(site, { poolType: 'march-madness', games: [] });
  expect((await players[0].send('GET', `${bracket.path}/leaderboard?week=1`)).body.message).toMatch(
    /not played by the week/,
  );
});

it("moves a week's live table, and its tiebreaker, with the score", async () => {
  const { site: own, feed, poolFromFeed } = await siteWithFeed('2027-09-01T12:00Z');
  const kickoff = '2027-09-12T17:00:00.000Z';
  const listed = (state) =>
    scoreboardOf([
      {
        id: '1',
        awayTeam: 'Chicago Bears',
        homeTeam: 'Detroit Lions',
        season: 2027,
        week: 1,
        kickoff,
        ...state,
      },
    ]);
  feed.scoreboard = listed({ state: 'pre' });
  const terms = { entrants: 3, weeklyPrizePercent: 50, weeklyTiebreaker: true };
  const { path, players, games, save, creator } = await poolFromFeed(
    'nfl',
    '2027-09-12',
    '2027-09-12',
    terms,
  );
  for (const [at, [pick, guess]] of [
    ['away', 10],
    ['home', 40],
    ['home', 12],
  ].entries())
    await save(players[at], [{ gameId: games[0].gameId, pick }], { weekTiebreakers: { 1: guess } });

  feed.scoreboard = listed({ state: 'in', awayScore: 3, homeScore: 7, detail: '2nd' });
  await own.goTo(new Date(Date.parse(kickoff) + 30 * MINUTE));
  const { entries } = await creator.get(`${path}/live?week=1`);
  expect(entries.map(({ userId, projectedPrize }) => [userId, projectedPrize])).toEqual([
    [players[2].id, 1500],
    [players[1].id, 0],
    [players[0].id, 0],
  ]);
  expect((await creator.get(`${path}/leaderboard?week=1`)).entries[0].score).toBe(0);
});

describe('dropping the worst week', () => {
  it('leaves out each worst finished week, through corrections and to the prize', async () => {
    const { path, play, grade, column, gains, creator, players } = await openWeekly(site, {
      dropWorstWeeks: 1,
    });
    await play(1, ['HH', 'HA', null]);
    expect(await column('score')).toEqual([2, 1, 0]);
    await play(2, ['HA', 'HA', 'HH'], 'H-');
    expect(await column('score')).toEqual([3, 2, 1]);
    await grade(2, '-H');
    expect(await column('score')).toEqual([2, 1, 2]);
    await grade(1, '-A');
    expect(await column('score')).toEqual([1, 2, 2]);
    await grade(1, '-P');
    expect(await column('score')).toEqual([2, 2, 2]);
    await grade(1, '-A');

    await play(3, ['HA', 'HA', 'HH']);
    expect([await column('score'), await gains()]).toEqual([
      [2, 3, 4],
      [0, 0, 3000],
    ]);
    const { lines } = await creator.get(`${path}/rank-history`);
    expect(lines.find(({ userId }) => userId === players[2].id).ranks).toEqual([3, 1, 1]);
  });

  it('stays dropped in a fantasy pool when a later game is voided', async () => {
    const { players, save, results, column } = await openWeekly(site, {
      poolType: 'nfl-fantasy',
      dropWorstWeeks: 1,
      entrants: 1,
    });
    for (const [week, playerId] of [
      [1, PLAYERS.hurts],
      [2, PLAYERS.barkley],
    ]) {
      await save(players[0], [{ week, place: week === 1 ? 'QB' : 'FLEX', playerId }]);
      const complete = { [`${week}a`]: true, [`${week}b`]: true };
      await results({ week, statistics: { [playerId]: { rushingYards: 100 * week } }, complete });
    }
    await results({ gameResults: { '3a': 'void' } });
    expect(await column('score')).toEqual([20]);
  });

  it('is not spent on a void week, and covers a week before someone joined', async () => {
    const form = {
      weeks: 4,
      dropWorstWeeks: 1,
      entrants: 1,
      entryDeadline: site.clock.in(3 * DAY),
    };
    const { path, pool, play, column } = await openWeekly(site, form);
    await play(1, ['HA']);
    await play(2, ['HH'], 'VV');
    const late = await site.register();
    await late.enter(pool);
    await late.put(`${path}/sheet`, { picks: [{ gameId: '3a', pick: 'home' }] });
    await play(3, ['HH']);
    expect([await column('score'), (await late.get(`${path}/leaderboard`)).me.score]).toEqual([
      [2],
      1,
    ]);
  });
});
