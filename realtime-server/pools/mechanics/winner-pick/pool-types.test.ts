import { expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { openPickem } from '#testing/mechanics.ts';
import { game } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

it("plays NBA Pick 'Em to its prize, with no draw on offer", async () => {
  const games = [game('g1', 'Boston Celtics', 'New York Knicks', site.clock.in(DAY))];
  const opened = await openPickem(site, { poolType: 'nba-pickem', games });
  const { players, pick, tryPick, results, gains } = opened;
  expect((await tryPick(players[0], { g1: 'draw' })).status).toBe(400);
  await pick(players[0], { g1: 'Boston Celtics' });
  await pick(players[1], { g1: 'NYK' });
  await results({ week: 'Week 1', gameResults: { g1: 'New York Knicks' } });
  expect(await gains()).toEqual([0, 2000]);
});

it('puts a week 6 newcomer on every table at once, with nothing for earlier weeks', async () => {
  const games = [5, 6].map((week) =>
    game(`w${week}`, 'BOS', 'NYK', site.clock.in((week - 4) * DAY), { week }),
  );
  const form = { poolType: 'nba-pickem', week: 'Week 5', games, entrants: 1 };
  const opened = await openPickem(site, { ...form, entryDeadline: games[1].gameTime });
  const { path, creator: newcomer, players, pick, results, table } = opened;
  await pick(players[0], { w5: 'NYK' });
  await site.goTo(games[0].gameTime);
  await results({ gameResults: { w5: 'NYK' } });
  expect(await table()).toHaveLength(1);

  await newcomer.post(`${path}/join`);

  const row = { userId: newcomer.id };
  expect((await table())[1]).toMatchObject({ ...row, rank: 2, score: 0 });
  expect((await newcomer.get(`${path}/participants`)).participants[1]).toMatchObject(row);
  expect((await newcomer.get(`${path}/eliminations`)).eliminations[1]).toMatchObject(row);
  expect(await pick(newcomer, { w5: 'NYK', w6: 'NYK' })).toMatchObject({
    picks: [{ gameId: 'w6' }],
    locked: [{ gameId: 'w5' }],
  });
});
