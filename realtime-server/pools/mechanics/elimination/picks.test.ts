import { describe, expect, it } from 'vitest';
import { planNewPool } from '#domain/pools/new-pool.ts';
import { NFL_TEAMS } from '#domain/sports/nfl-teams.ts';
import { DAY } from '#domain/time/display.ts';
import { openSurvivor } from '#testing/mechanics.ts';
import { game, poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();

describe('picking a team', () => {
  it('takes one team a week and each team once, and a changed pick frees its team', async () => {
    const { path, players, pick, tryPick, teamsOf } = await openSurvivor(site, { entrants: 1 });
    const [player] = players;
    const first = (await pick(player, 1, 'Philadelphia Eagles')).pick;
    expect((await tryPick(player, 3, 'phi')).status).toBe(400);

    await player.put(`${path}/picks/${first.id}`, { pick: 'KC' });
    await pick(player, 3, 'phi');

    expect(await teamsOf(player)).toEqual(['Kansas City Chiefs', 'Philadelphia Eagles']);
  });

  it('judges a batch by the sheet that it would leave', async () => {
    const { path, players, pick, teamsOf } = await openSurvivor(site, { entrants: 1 });
    const [player] = players;
    const save = async (...picks) => {
      const body = { picks: picks.map(([week, team]) => ({ week, pick: team })) };
      return (await player.send('PUT', `${path}/sheet`, body)).status;
    };
    await pick(player, 1, 'KC');
    await pick(player, 2, 'GB');

    expect(await save([1, 'GB'], [2, 'KC'])).toBe(200);
    expect(await save([3, 'BUF'], [3, 'BAL'])).toBe(400);
    expect(await save([2, 'BUF'], [3, 'BUF'])).toBe(400);
    expect(await save([2, 'BUF'], [4, 'BAL'])).toBe(400);
    expect(await teamsOf(player)).toEqual(['Green Bay Packers', 'Kansas City Chiefs']);
  });

  it("refuses a change to someone else's pick, and a pick from outside the pool", async () => {
    const { path, creator, players, pick, tryPick, teamsOf } = await openSurvivor(site);
    const { id } = (await pick(players[0], 1, 'KC')).pick;
    expect((await players[1].send('PUT', `${path}/picks/${id}`, { pick: 'GB' })).status).toBe(403);
    expect((await tryPick(creator, 1, 'GB')).status).toBe(403);
    expect(await teamsOf(players[0])).toEqual(['Kansas City Chiefs']);
  });

  it('offers no team on a bye, and the week completes without them', async () => {
    const teams = NFL_TEAMS.map(({ name }) => name);
    const games = Array.from({ length: 14 }, (_, index) =>
      game(`g${index}`, teams[2 * index], teams[2 * index + 1], site.clock.in(DAY)),
    );
    const { players, tryPick, grade, outIn } = await openSurvivor(site, { games, entrants: 2 });
    const statuses = [];
    for (const team of teams.slice(26)) statuses.push((await tryPick(players[0], 1, team)).status);
    expect(statuses).toEqual([200, 200, 400, 400, 400, 400]);

    await site.goTo(games[0].gameTime);
    await grade(1, { [teams[27]]: 'win' });
    expect(await outIn()).toEqual([null, 1]);
  });
});

describe('locks', () => {
  it('locks a pick with its own game, by the clock alone', async () => {
    const { players, pickAll, tryPick, kickoff, teamsOf } = await openSurvivor(site);
    const [early, late] = players;
    await pickAll(1, ['PHI', 'KC']);
    site.clock.set(kickoff(1, 'thursday'));

    expect((await tryPick(early, 1, 'GB')).status).toBe(409);
    expect((await tryPick(early, 1, 'PHI')).status).toBe(200);
    expect((await tryPick(late, 1, 'DAL')).status).toBe(409);
    expect((await tryPick(late, 1, 'GB')).status).toBe(200);
    expect(await teamsOf(early)).toEqual(['Philadelphia Eagles']);
  });

  it('does not free a locked team for a later week in the same batch', async () => {
    const { path, players, pickAll, reach } = await openSurvivor(site, { entrants: 1 });
    await pickAll(1, ['PHI']);
    await reach(1, 'thursday');
    const picks = [
      { week: 1, pick: 'GB' },
      { week: 2, pick: 'PHI' },
    ];
    expect((await players[0].send('PUT', `${path}/sheet`, { picks })).status).toBe(400);
  });

  it('takes no pick on a void or postponed game, but lets one leave a postponed game', async () => {
    const { players, pickAll, tryPick, grade } = await openSurvivor(site);
    await pickAll(1, ['KC']);
    await grade(1, { KC: 'postponed', BUF: 'void' });
    expect((await tryPick(players[1], 1, 'LAC')).status).toBe(409);
    expect((await tryPick(players[1], 1, 'BAL')).status).toBe(409);
    expect((await tryPick(players[0], 1, 'GB')).status).toBe(200);
  });

  it('closes joining at the first lock, whatever the entry deadline', async () => {
    const entryDeadline = site.clock.in(DAY);
    const { path, creator, reach } = await openSurvivor(site, { entryDeadline });
    await reach(1, 'thursday');
    expect((await creator.send('POST', `${path}/join`)).body.code).toBe('deadline_passed');
  });
});

it("shows Thursday's pick on Friday, and neither Sunday's nor next week's", async () => {
  const { path, creator, players, pickAll, reach } = await openSurvivor(site, { entrants: 3 });
  await pickAll(1, ['PHI', 'KC']);
  await pickAll(2, ['DAL']);
  const seenBy = async (viewer) =>
    [
      (await viewer.get(`${path}/weekly-results`)).results,
      (await viewer.get(`${path}/weekly-picks/Week 1`)).picks,
      (await viewer.get(`${path}/weekly-picks/2`)).picks,
    ].map((picks) => picks.map(({ userId, pick }) => [userId, pick]));
  expect(await seenBy(players[2])).toEqual([[], [], []]);

  await reach(1, 'thursday');

  const thursday = [[players[0].id, 'Philadelphia Eagles']];
  expect(await seenBy(players[2])).toEqual([thursday, thursday, []]);
  expect(await seenBy(creator)).toEqual([thursday, thursday, []]);
  expect((await site.visitor().send('GET', `${path}/weekly-results`)).status).toBe(401);
});

describe('without games', () => {
  it('offers any NFL team, and locks and reveals a week at its first result', async () => {
    const { path, players, pick, tryPick, grade } = await openSurvivor(site, { games: [] });
    const [player, rival] = players;
    for (const { name } of [NFL_TEAMS[0], NFL_TEAMS[31]]) await pick(player, 1, name);
    expect((await tryPick(player, 1, 'Arsenal')).status).toBe(400);
    await site.goTo(site.clock.in(DAY));
    await pick(player, 1, 'SEA');
    await pick(player, 2, 'MIA');
    expect((await rival.get(`${path}/weekly-results`)).results).toEqual([]);

    await grade(1, { NYJ: 'win' });
    await grade(1, { NYJ: 'pending' });

    expect((await tryPick(player, 1, 'NE')).status).toBe(409);
    expect((await tryPick(rival, 1, 'NYJ')).status).toBe(409);
    expect((await tryPick(player, 2, 'NE')).status).toBe(200);
    expect((await rival.get(`${path}/weekly-results`)).results).toEqual([
      {
        week: 'Week 1',
        entryId: expect.any(String),
        userId: player.id,
        pick: 'Seattle Seahawks',
        result: 'pending',
      },
    ]);
  });

  it('is refused for real sats', () => {
    const form = poolForm(site.clock, { games: [] });
    const context = { poolType: 'survivor', maxPoolSize: 50, now: site.clock.now() };
    expect(planNewPool(form, { ...context, practice: true }).terms.lastWeek).toBe(18);
    expect(() => planNewPool(form, { ...context, practice: false })).toThrow(/must have games/);
  });
});
