import { describe, expect, it } from 'vitest';
import { scoreboardOf } from '#demo/scoreboard.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { siteWithFeed } from '#testing/feed.ts';
import { openSurvivor } from '#testing/mechanics.ts';
import { game } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { openWeekly } from '#testing/weekly.ts';

const site = siteForFile();

const tiebreakers = async ({ creator, path }) =>
  (await creator.get(`${path}/games`)).games.flatMap((one) =>
    one.isWeekTiebreaker ? one.gameId : [],
  );

describe("a week's tiebreaker", () => {
  const kickingOffLast = (games, gameId) =>
    games.map((one) =>
      one.gameId === gameId ? { ...one, gameTime: site.clock.in(one.week * DAY + 2 * HOUR) } : one,
    );

  it('follows its last game, with a line in the log, until a day before its first lock', async () => {
    const opened = await openWeekly(site, { weeklyTiebreaker: true });
    const { games, tryEdit, log } = opened;
    await site.goTo(site.clock.in(MINUTE));
    const moved = await tryEdit({ games: kickingOffLast(kickingOffLast(games, '1a'), '2a') });
    expect(moved.status, moved.body.message).toBe(200);
    expect((await tiebreakers(opened)).toSorted()).toEqual(['1b', '2a', '3b']);
    expect(await log()).toContain(
      'The tiebreaker for Week 2 is now Dallas Cowboys @ Philadelphia Eagles',
    );
  });

  it('cannot then be removed by a commissioner', async () => {
    const { games, tryEdit } = await openWeekly(site, { weeklyTiebreaker: true });
    await site.goTo(site.clock.in(MINUTE));
    const without = { games: games.filter(({ gameId }) => gameId !== '1b') };
    expect((await tryEdit(without)).body.message).toMatch(/is the tiebreaker for Week 1/);
    expect((await tryEdit(without, site.admin)).status).toBe(200);
  });
});

it('gives half a day of notice before a week with a prize, whether it is added or hurried', async () => {
  const { games, tryEdit } = await openWeekly(site, {
    weeks: 2,
    lastWeek: 4,
    weeklyPrizePercent: 50,
  });
  const added = (wait) => ({
    games: [...games, game('4a', 'A', 'B', site.clock.in(wait), { week: 4 })],
  });
  const hurried = games.map((one) =>
    one.week === 2 ? { ...one, pickDeadline: site.clock.in(2 * HOUR) } : one,
  );
  for (const edit of [added(2 * HOUR), { games: hurried }])
    expect((await tryEdit(edit)).body.message).toMatch(
      /has a prize, so its first lock needs 12 hours' notice/,
    );
  expect((await tryEdit(added(13 * HOUR))).status).toBe(200);
});

describe('auto-pick in Survivor', () => {
  it('falls back on the last game that locked when the last one is postponed', async () => {
    const { players, reach, grade, teamsOf } = await openSurvivor(site, { autoPickWeeks: 1 });
    await reach(1, 'sunday');
    await grade(1, { GB: 'postponed' });
    expect(await teamsOf(players[0])).toEqual(['Los Angeles Chargers']);
  });

  it('keeps a commissioner from removing the game that it waits for', async () => {
    const { games, tryEdit, reach } = await openWeekly(site, {
      poolType: 'survivor',
      lastWeek: 3,
      autoPickWeeks: 1,
    });
    await reach('1a');
    const { body } = await tryEdit({ games: games.filter(({ gameId }) => gameId !== '1b') });
    expect(body.message).toMatch(/^Auto-pick is waiting for the last lock of Week 1/);
  });
});

it('gives a week its lock and its tiebreaker again when the feed moves a game', async () => {
  const { site: own, feed, poolFromFeed } = await siteWithFeed('2027-09-01T12:00Z');
  const listed = (kickoff) =>
    scoreboardOf(
      [
        { id: '1', awayTeam: 'Chicago Bears', homeTeam: 'Detroit Lions', kickoff },
        {
          id: '2',
          awayTeam: 'New York Jets',
          homeTeam: 'Buffalo Bills',
          kickoff: '2027-09-11T20:25Z',
        },
      ].map((one) => ({ season: 2027, week: 1, state: 'pre', ...one })),
    );
  feed.scoreboard = listed('2027-09-11T17:00Z');
  const terms = { weekLock: 'Sunday 13:00', weeklyTiebreaker: true };
  const { stored, tryEdit } = await poolFromFeed('nfl', '2027-09-11', '2027-09-11', terms);

  feed.scoreboard = listed('2027-09-13T00:20Z');
  await own.goTo('2027-09-09T12:00Z');
  expect((await stored())[1]).toMatchObject({
    homeTeam: 'Detroit Lions',
    locksAt: '2027-09-12T17:00:00.000Z',
    isWeekTiebreaker: true,
  });
  await own.goTo('2027-09-12T16:30Z');
  expect((await tryEdit({ name: 'Renamed' })).status).toBe(200);
});
