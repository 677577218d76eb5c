import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { at, poolToEdit } from '#testing/game-editing.ts';
import { game, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile({
  settings: { POOL_CREATION_FEE_SATS: '0', PAYOUT_REVIEW_MINUTES: '60' },
});
const lockIn = (milliseconds) => at(site.clock.in(milliseconds));
const jets = (week, milliseconds = 7 * DAY) =>
  game(`jets ${week}`, 'NYJ', 'NE', site.clock.in(milliseconds), { week });

const outcome = async (answer) => {
  const { status, body } = await answer;
  return status === 200 ? 'saved' : `${status} ${body.message}`;
};

describe('before the first lock', () => {
  it("gives entrants an hour's notice of any lock that a creator sets", async () => {
    const { change, add, game: stored } = await poolToEdit(site);
    const tooSoon = /^409 .*less than an hour/;
    expect(await outcome(change('g1', lockIn(HOUR - 1)))).toMatch(tooSoon);
    expect(await outcome(change('g1', lockIn(-HOUR)))).toMatch(tooSoon);
    expect(await outcome(change('g1', { gameTime: site.clock.in(MINUTE) }))).toMatch(tooSoon);
    expect(await outcome(change('g1', { pickDeadline: site.clock.in(MINUTE) }))).toMatch(tooSoon);
    expect(await outcome(add(jets(1, HOUR - 1)))).toMatch(tooSoon);

    expect(await outcome(change('g1', lockIn(HOUR)))).toBe('saved');
    expect((await stored('g1')).locksAt).toBe(site.clock.in(HOUR));
    expect(await outcome(change('g1', lockIn(MINUTE), site.admin))).toBe('saved');
    expect(await outcome(change('g1', { awayTeam: 'NYG' }))).toMatch(tooSoon);
    expect(await outcome(change('g2', lockIn(2 * DAY)))).toBe('saved');
  });

  it('lets only an administrator put off a lock that is less than a day away', async () => {
    const { change, game: stored } = await poolToEdit(site);
    expect(await outcome(change('g1', lockIn(2 * DAY)))).toBe('saved');
    await change('g1', lockIn(DAY - 1));
    expect(await outcome(change('g1', lockIn(DAY)))).toMatch(/^409 .*only an administrator/);
    expect(await outcome(change('g1', { gameTime: site.clock.in(2 * DAY) }))).toBe('saved');
    expect((await stored('g1')).locksAt).toBe(site.clock.in(DAY - 1));

    expect(await outcome(change('g1', lockIn(3 * DAY), site.admin))).toBe('saved');
    expect((await stored('g1')).locksAt).toBe(site.clock.in(3 * DAY));
  });

  it('sets no such limits while nobody has joined', async () => {
    const { change } = await poolToEdit(site, { entrants: 0 });
    expect(await outcome(change('g1', lockIn(MINUTE)))).toBe('saved');
    expect(await outcome(change('g1', lockIn(DAY)))).toBe('saved');
    expect(await outcome(change('g1', lockIn(-MINUTE)))).toMatch(/^400 Nobody could join/);
  });

  it('reveals the picks on a game that an administrator finds has already started', async () => {
    const { pool, player, pick, change } = await poolToEdit(site);
    await pick({ g1: 'home' });
    // Any edit moves the lock mark up to now, and so past the time that g1 is about to get.
    await change('g2', lockIn(2 * DAY));
    const page = await player.socket();
    await page.subscribe(`members:${pool.id}`);

    await change('g1', lockIn(-MINUTE), site.admin);
    expect((await pick({ g1: 'away' })).status).toBe(409);
    expect((await page.receives('picks:revealed')).data.slots).toMatchObject([{ picks: 1 }]);
  });
});

describe('after the first lock', () => {
  async function begun() {
    const opened = await poolToEdit(site, { lastWeek: 3 });
    await opened.add(jets(2));
    await opened.pick({ g1: 'home' });
    site.clock.set(opened.games[0].gameTime);
    return opened;
  }

  it('lets a creator move a distant game either way, and keeps its picks', async () => {
    const { change, pick, picks, game: stored } = await begun();
    await pick({ 'jets 2': 'home' });
    expect(await outcome(change('jets 2', lockIn(180 * DAY)))).toBe('saved');
    expect(await outcome(change('jets 2', lockIn(301 * DAY)))).toMatch(/^409 .*300 days/);
    expect(await outcome(change('jets 2', lockIn(HOUR - 1)))).toMatch(/^409 .*less than an hour/);
    expect(await outcome(change('jets 2', lockIn(HOUR)))).toBe('saved');
    expect(await outcome(change('jets 2', lockIn(2 * DAY)))).toMatch(/^409 .*less than a day/);
    expect((await stored('jets 2')).locksAt).toBe(site.clock.in(HOUR));
    expect(await picks()).toContain('NE');
  });

  it('lets a creator add, correct and remove a game that has no picks', async () => {
    const { change, add, remove } = await begun();
    expect(await outcome(add(jets(1, 2 * HOUR)))).toBe('saved');
    expect(await outcome(change('jets 1', { homeTeam: 'MIA' }))).toBe('saved');
    expect(await outcome(change('g3', { week: 2 }))).toBe('saved');
    expect(await outcome(remove('jets 1'))).toBe('saved');
    expect(await outcome(remove('jets 2'))).toBe('saved');
  });

  it('keeps from a creator what has picks, is about to lock or has locked', async () => {
    const { change, add, remove, pick, stored } = await begun();
    await pick({ 'jets 2': 'away' });
    site.clock.set(site.clock.in(MINUTE));
    const before = await stored();
    for (const [refused, why] of [
      [() => change('jets 2', { homeTeam: 'MIA' }), 'has picks'],
      [() => change('jets 2', { week: 3 }), 'has picks'],
      [() => remove('jets 2'), 'has picks'],
      [() => remove('g2'), 'less than an hour'],
      [() => add(jets(3, HOUR - 1)), 'less than an hour'],
      [() => add(jets('Overtime', 9 * DAY)), 'can add "Overtime"'],
      [() => change('g1', lockIn(DAY)), 'has locked'],
      [() => remove('g1'), 'has locked'],
    ]) {
      expect(await outcome(refused())).toContain(why);
    }
    expect(await stored()).toEqual(before);
  });

  it('closes a week to new games once all of it has locked', async () => {
    const { change, add, games } = await begun();
    site.clock.set(games[2].gameTime);
    for (const refused of [
      () => add(jets(1)),
      () => add(jets('Week 1 - 2026')),
      () => change('jets 2', { week: 1 }),
    ]) {
      expect(await outcome(refused())).toMatch(/^409 Week 1 has begun/);
    }
    expect(await outcome(add(jets(3)))).toBe('saved');
  });

  it('does not tell a Survivor creator which game was picked', async () => {
    const { player, path, games, remove } = await poolToEdit(site, { poolType: 'survivor' });
    await player.post(`${path}/picks`, { week: 1, pick: 'BUF' });
    await site.goTo(games[0].gameTime);
    for (const gameId of ['g2', 'g3'])
      expect(await outcome(remove(gameId))).toMatch(/^409 .*may have picks/);
  });

  it('does not let a creator end a pool by removing its last round', async () => {
    const games = [jets('Semifinal', DAY), jets('Final')];
    const { remove } = await poolToEdit(site, { games });
    site.clock.set(games[0].gameTime);
    expect(await outcome(remove('jets Final'))).toMatch(/^409 .*end the pool before Final/);
    expect(await outcome(remove('jets Final', site.admin))).toBe('saved');
  });

  it('lets an administrator change open games, but never reopen or replace a locked one', async () => {
    const { change, add, remove, pick, picks, games, game: stored } = await begun();
    const { admin } = site;
    expect(await outcome(change('g2', lockIn(DAY), admin))).toBe('saved');
    expect(await outcome(add(jets(1, 2 * DAY), admin))).toBe('saved');
    expect(await outcome(remove('g3', admin))).toBe('saved');
    expect(await outcome(remove('g1', admin))).toMatch(/^409 .*has locked/);
    expect(await outcome(change('g1', { awayTeam: 'NYG' }, admin))).toMatch(/^409 .*has locked/);

    expect(await outcome(change('g1', lockIn(DAY), admin))).toBe('saved');
    expect(await stored('g1')).toMatchObject({ ...lockIn(DAY), locksAt: games[0].gameTime });
    expect((await pick({ g1: 'away' })).status).toBe(409);
    expect(await picks()).toEqual(['Philadelphia Eagles']);
  });

  it('counts an early result as the first lock, but not a game that was called off', async () => {
    const { results, add, remove, pick } = await poolToEdit(site);
    await add(jets(1));
    await pick({ g3: 'home', 'jets 1': 'home' });
    await results({ gameResults: { g1: 'void' } });
    expect(await outcome(remove('g3'))).toBe('saved');
    await results({ gameResults: { g2: 'home' } });
    expect(await outcome(remove('jets 1'))).toMatch(/^409 Play has begun/);
  });

  it.each([
    ['under review', {}, { status: 'settling' }],
    ['waiting for the tiebreaker', { tiebreakerQuestion: 'Points?' }, { awaitingTiebreaker: true }],
  ])('gives no extra games to a creator whose pool is %s', async (_state, terms, state) => {
    const { players, path, results, add } = await poolToEdit(site, { entrants: 2, ...terms });
    for (const [guess, player] of players.entries()) {
      await player.put(`${path}/sheet`, winners({ g1: 'home' }, terms.tiebreakerQuestion && guess));
    }
    const { pool } = await results({ gameResults: { g1: 'home', g2: 'home', g3: 'home' } });
    expect(pool).toMatchObject(state);
    expect(await outcome(add(jets('Overtime')))).toMatch(/^409 Play is over/);
  });
});

describe('a postponed game', () => {
  async function postponed() {
    const opened = await poolToEdit(site);
    await opened.pick({ g1: 'home' });
    await opened.results({ gameResults: { g1: 'postponed' } });
    return opened;
  }

  it('takes picks again once it has a new time, and keeps those it had', async () => {
    const { change, pick, picks, game: stored } = await postponed();
    await change('g2', lockIn(2 * DAY));
    expect(await stored('g1')).toMatchObject({ status: 'postponed', locksAt: null });
    expect((await pick({ g1: 'away' })).status).toBe(409);

    await change('g1', lockIn(3 * DAY));
    const locksAt = site.clock.in(3 * DAY);
    expect(await stored('g1')).toMatchObject({ status: 'scheduled', locksAt });
    expect(await picks()).toEqual(['Philadelphia Eagles']);
    expect((await pick({ g1: 'away' })).status).toBe(200);
  });

  it('needs an administrator once its old time is near or past', async () => {
    const { change, pick, games } = await postponed();
    site.clock.set(games[0].gameTime);
    expect(await outcome(change('g1', lockIn(3 * DAY)))).toMatch(/^409 .*only an administrator/);
    // A new kickoff under the old deadline would lock it on the spot.
    const kickoffOnly = { gameTime: site.clock.in(3 * DAY) };
    expect(await outcome(change('g1', kickoffOnly))).toMatch(/^409 .*less than an hour/);

    expect(await outcome(change('g1', lockIn(3 * DAY), site.admin))).toBe('saved');
    expect((await pick({ g1: 'away' })).status).toBe(200);
  });

  it('stays locked if it had locked before it was postponed', async () => {
    const { results, change, pick, games, game: stored } = await poolToEdit(site);
    await site.goTo(games[0].gameTime);
    await results({ gameResults: { g1: 'postponed' } });
    await change('g1', lockIn(3 * DAY), site.admin);
    expect(await stored('g1')).toMatchObject({ status: 'scheduled', locksAt: games[0].gameTime });
    expect((await pick({ g1: 'away' })).status).toBe(409);
  });
});
