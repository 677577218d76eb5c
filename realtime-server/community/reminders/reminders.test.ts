import { describe, expect, it } from 'vitest';
import { DAY, formatTime, HOUR, MINUTE } from '#domain/time/display.ts';
import { TestClock } from '#testing/clock.ts';
import { PLAYERS } from '#testing/fields.ts';
import { at } from '#testing/game-editing.ts';
import { openAny } from '#testing/mechanics.ts';
import { game, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { TYPE_SAMPLES, TYPES_WITH_PICKS } from '#testing/type-samples.ts';

// Past the bundled seasons, so that no game takes a real fixture's time.
const site = siteForFile({ clock: new TestClock('2040-01-01T12:00:00Z') });

const before = (instant, lead) => new Date(Date.parse(instant) - lead);
const home = (...ids) => winners(Object.fromEntries(ids.map((id) => [id, 'home']))).picks;

/** A Thursday game, three on Sunday, one on Monday, and one the week after. */
const nflWeek = () =>
  [
    ['thu', 'DAL', 'PHI', 0],
    ['sun1', 'KC', 'LAC', 65],
    ['sun2', 'BAL', 'BUF', 68],
    ['sun3', 'DET', 'GB', 72],
    ['mon', 'MIN', 'CHI', 96],
    ['next', 'NYJ', 'NE', 168, { week: 'Week 2' }],
  ].map(([id, away, host, hours, more]) =>
    game(id, away, host, site.clock.in(2 * DAY + hours * HOUR), more),
  );

async function open(form) {
  const play = await openAny(site, { games: nflWeek(), lastWeek: 2, ...form });

  /** Each player's unread reminder, or null. Reading it shows up any that is sent again. */
  const heard = () =>
    Promise.all(
      play.players.map(async (player) => {
        const found = (await player.notifications()).find(
          ({ type, read, poolId }) => type === 'picks_due' && !read && poolId === play.pool.id,
        );
        if (found) await player.put(`/api/notifications/${found.id}/read`);
        return found ?? null;
      }),
    );
  const inBrief = (told) =>
    told && `${parseInt(told.title)} in ${told.message.match(/(day|hour):/)[1]}`;

  return {
    ...play,
    heard,
    kickoff: Object.fromEntries(play.games.map(({ gameId, gameTime }) => [gameId, gameTime])),
    unpicked: (player) => player.get(`${play.path}/unpicked`),
    async heardAt(instant) {
      await site.goTo(instant);
      return (await heard()).map(inBrief);
    },
    async change(gameId, fields) {
      const { games } = await play.creator.get(`${play.path}/games`);
      const edited = games.map((one) => (one.gameId === gameId ? { ...one, ...fields } : one));
      await site.admin.put(play.path, { games: edited });
    },
  };
}

describe.each(TYPES_WITH_PICKS)('%s', (poolType) => {
  it('reminds whoever has picks missing', async () => {
    const { form, right } = TYPE_SAMPLES[poolType];
    const play = await open({ poolType, lastWeek: undefined, ...form(site.clock) });
    const [keen, idle] = play.players;
    await play.save(keen, right);
    // Every sample is a whole sheet, but for a lineup with one of its eight places filled.
    const left = poolType === 'nfl-fantasy' ? 7 : 0;
    const { nextLockAt } = await play.current();

    expect((await play.unpicked(keen)).count).toBe(left);
    expect(await play.unpicked(idle)).toMatchObject({
      count: right.length + left,
      locksAt: nextLockAt,
    });
    expect(await play.heardAt(before(nextLockAt, HOUR))).toEqual([
      left ? '7 in hour' : null,
      `${right.length + left} in hour`,
    ]);
  });
});

it('goes by the first pick that each entrant lacks, and not by every kickoff', async () => {
  const play = await open({ entrants: 3 });
  const [, allButMonday, done] = play.players;
  await play.save(allButMonday, home('thu', 'sun1', 'sun2', 'sun3'));
  await play.save(done, home('thu', 'sun1', 'sun2', 'sun3', 'mon'));
  const { thu, sun1, sun2, sun3, mon, next } = play.kickoff;
  const nobody = [null, null, null];

  expect(await play.unpicked(allButMonday)).toMatchObject({
    weeks: ['Week 1'],
    count: 1,
    locksAt: mon,
  });
  for (const [lock, lead, expected] of [
    [thu, DAY + 1, nobody],
    [thu, DAY, ['5 in day', null, null]],
    [thu, 3 * HOUR, nobody],
    [thu, HOUR, ['5 in hour', null, null]],
    [sun1, DAY, ['4 in day', null, null]],
    [sun2, DAY, nobody],
    [sun1, HOUR, ['4 in hour', null, null]],
    [sun2, HOUR, nobody],
    [sun3, HOUR, nobody],
    [mon, DAY, [null, '1 in day', null]],
    [mon, HOUR, ['1 in hour', '1 in hour', null]],
    [next, DAY, ['1 in day', '1 in day', '1 in day']],
  ]) {
    expect([lock, lead, await play.heardAt(before(lock, lead))]).toEqual([lock, lead, expected]);
  }
});

it('follows a lock that moves, and names the new time', async () => {
  const play = await open({ entrants: 1, name: '<b>Office</b>' });
  expect(await play.heardAt(before(play.kickoff.thu, HOUR))).toEqual(['5 in hour']);

  const later = site.clock.in(150 * MINUTE);
  await play.change('thu', at(later));
  await site.goTo(before(later, HOUR));
  expect(await play.heard()).toMatchObject([
    {
      title: '5 picks to make in <b>Office</b>',
      message: `Your next lock for Week 1 is within the hour: ${formatTime(later)}.`,
    },
  ]);

  await site.goTo(later);
  await play.change('mon', at(site.clock.in(5 * HOUR)));
  expect(await play.heardAt(site.clock.now())).toEqual(['4 in day']);
});

it('sends only what is still true after downtime', async () => {
  const play = await open({ entrants: 1 });
  const { thu, sun1 } = play.kickoff;
  expect(await play.heardAt(before(thu, -MINUTE))).toEqual([null]);
  expect(await play.heardAt(before(sun1, 90 * MINUTE))).toEqual([null]);
  expect(await play.heardAt(before(sun1, 10 * MINUTE))).toEqual(['4 in hour']);
});

it('does not greet a new entrant with a reminder', async () => {
  const play = await open({
    entrants: 1,
    games: [game('g', 'DAL', 'PHI', site.clock.in(5 * HOUR))],
  });
  expect(await play.heardAt(site.clock.in(MINUTE))).toEqual([null]);
  expect(await play.heardAt(before(play.kickoff.g, HOUR))).toEqual(['1 in hour']);
});

it('leaves out a void game, and one that waits for its line until it has one', async () => {
  const games = nflWeek().map((one) => ({ ...one, spread: one.gameId === 'sun1' ? -3 : null }));
  const play = await open({ entrants: 1, games, againstSpread: true });
  const [player] = play.players;
  expect((await play.unpicked(player)).count).toBe(1);
  await play.results({ gameResults: { sun1: 'void' } });
  expect(await play.unpicked(player)).toMatchObject({ weeks: [], count: 0 });

  expect(await play.heardAt(before(play.kickoff.thu, 5 * HOUR))).toEqual([null]);
  await play.change('thu', { spread: -7 });
  expect(await play.heardAt(site.clock.now())).toEqual(['1 in day']);
});

it('asks a Survivor for one pick a week, and nothing of one who is out', async () => {
  const play = await open({ poolType: 'survivor', entrants: 3 });
  const [out, onMonday] = play.players;
  await play.save(out, [{ week: 1, pick: 'DAL' }]);
  await play.save(onMonday, [{ week: 1, pick: 'CHI' }]);
  const { thu, mon, next } = play.kickoff;

  expect(await play.heardAt(before(thu, DAY))).toEqual([null, null, '1 in day']);
  await site.goTo(thu);
  await play.results({ gameResults: { thu: 'home' } });
  expect(await play.heardAt(before(mon, HOUR))).toEqual([null, null, '1 in hour']);
  expect((await play.heardAt(before(next, DAY))).slice(0, 2)).toEqual([null, '1 in day']);
  expect(await play.unpicked(out)).toMatchObject({ weeks: [], count: 0 });
});

it('counts the pick of a Survivor week that has no lock time', async () => {
  const play = await open({ poolType: 'survivor', entrants: 1, games: [] });
  expect(await play.unpicked(play.players[0])).toMatchObject({
    weeks: ['Week 1'],
    count: 1,
    locksAt: null,
  });
});

it("counts a lineup's place again when its player's game is called off", async () => {
  const play = await open({ poolType: 'nfl-fantasy', entrants: 1 });
  const [player] = play.players;
  await play.save(player, [{ week: 1, place: 'FLEX', playerId: PLAYERS.barkley }]);
  expect((await play.unpicked(player)).count).toBe(7);
  await play.results({ gameResults: { thu: 'void' } });
  expect((await play.unpicked(player)).count).toBe(8);
});
