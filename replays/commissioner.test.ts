import { expect, it, onTestFinished } from 'vitest';
import { groupBy } from '#domain/collections.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { startSite } from '#testing/site.ts';
import { pickemTable } from './oracle/pickem.ts';
import { seededDice } from './support/dice.ts';

const ENTRANTS = 200;
const SPLIT = { first: 50, second: 30, third: 20 };

it('a commissioner takes 200 entrants through 18 weeks with no administrator', async () => {
  const site = await startSite({ settings: { PAYOUT_REVIEW_MINUTES: '1440' } });
  onTestFinished(site.stop);
  const dice = seededDice(7);
  const creator = await site.register();
  const { games } = await creator.get('/api/schedules/nfl');
  const { pool } = await creator.post('/api/pools', {
    name: 'The office',
    visibility: 'private',
    resultsBy: 'creator',
    entryFee: 1000,
    maxParticipants: 50,
    prizeDistribution: SPLIT,
    games,
  });
  const path = `/api/pools/${pool.id}`;
  await creator.put(path, { maxParticipants: ENTRANTS });

  const entrants = [];
  for (const player of await site.players(ENTRANTS)) {
    await player.acceptInvite(creator, pool);
    await player.enter(pool);
    entrants.push({ player, userId: player.id, picks: new Map() });
  }

  const weeks = [...groupBy(games, ({ week }) => week).values()];
  const played = [];
  for (const [at, week] of weeks.entries()) {
    // Most pick half a season at a time, and a few come back every week.
    const picking = entrants.slice(0, at % 9 === 0 ? ENTRANTS : 3).map(({ player, picks }) => {
      const ahead = weeks.slice(at, at % 9 === 0 ? at + 9 : at + 1).flat();
      const chosen = ahead
        .filter(() => dice.chance(0.97))
        .map(({ gameId }) => ({ gameId, pick: dice.oneOf(['home', 'away']) }));
      for (const { gameId, pick } of chosen) picks.set(gameId, pick);
      return player.put(`${path}/sheet`, { picks: chosen });
    });
    await Promise.all(picking);

    await site.goTo(Math.max(...week.map(({ gameTime }) => Date.parse(gameTime))) + 4 * HOUR);
    const score = () => Math.floor(dice.between(0, 45));
    const finals = week.map(({ gameId }) => ({ gameId, homeScore: score(), awayScore: score() }));
    played.push(...finals);
    const gameScores = Object.fromEntries(finals.map((final) => [final.gameId, final]));
    await creator.post(`${path}/results`, { gameScores });
    // A session ends after 90 days without use.
    if (at % 9 === 4) await Promise.all(entrants.map(({ player }) => player.get('/api/site')));
  }
  expect([weeks.length, (await creator.get(path)).pool.status]).toEqual([18, 'settling']);
  await site.goTo(site.clock.in(DAY));

  const expected = pickemTable(entrants, played, { pot: ENTRANTS * 1000, split: SPLIT });
  const { entries } = await creator.get(`${path}/leaderboard?limit=1000`);
  const inShort = ({ userId, rank, score, prize }) => ({ userId, rank, score, prize });
  expect(entries.map(inShort)).toEqual(expected.map(inShort));
  const { log } = await creator.get(`${path}/log?limit=1000`);
  expect(new Set(log.map(({ actor }) => actor))).toEqual(new Set([creator.username, null]));
  await site.admin.signIn('login', 'admin', site.admin.password);
  expect((await site.admin.get('/api/admin/ledger')).faults).toEqual([]);
});
