import { describe, expect, it } from 'vitest';
import { hasReferenceData } from '#testing/reference.ts';
import { seriesTable } from './oracle/series.ts';
import { seededDice } from './support/dice.ts';
import { leagueForFile } from './support/league.ts';
import { mlbSeries, runsOf } from './support/seasons.ts';
import { DAY, iso } from './support/time.ts';

const ENTRY_FEE = 503;
const MONEY = { pot: 50 * ENTRY_FEE, split: { first: 50, second: 30, third: 20 } };
const LENGTHS = { 3: [2, 3], 5: [3, 4, 5], 7: [4, 5, 6, 7] };

function drawSheet(postseason, dice) {
  const guess = ({ teams, bestOf }) => ({
    winner: dice.oneOf(teams),
    games: dice.oneOf(LENGTHS[bestOf]),
  });
  return new Map(
    postseason.filter(() => dice.chance(0.95)).map((series) => [series.seriesId, guess(series)]),
  );
}

/** The last few to join get everything right. */
function drawEntrants(players, postseason, dice, perfect) {
  const flawless = new Map(postseason.map((series) => [series.seriesId, series]));
  return players.map((player, index) => ({
    player,
    userId: player.id,
    picks: index < players.length - perfect ? drawSheet(postseason, dice) : flawless,
  }));
}

/** Points of 0 ask for the round's usual ones. */
async function addRound(pool, round) {
  for (const series of round)
    await pool.creator.post(`${pool.path}/mlb-series`, {
      poolId: pool.id,
      seriesId: series.seriesId,
      round: series.round,
      team1: series.teams[0],
      team2: series.teams[1],
      seriesFormat: `best-of-${series.bestOf}`,
      pointsForWinner: 0,
      pointsForGames: 0,
      pickDeadline: iso(series.starts),
    });
}

const outcomeForm = ({ winner, games }) => ({ seriesWinner: winner, gamesInSeries: games });

async function sendSheet(pool, { player, picks }, round) {
  const made = round
    .filter(({ seriesId }) => picks.has(seriesId))
    .map(({ seriesId }) => ({ seriesId, ...outcomeForm(picks.get(seriesId)) }));
  if (made.length > 0)
    await player.post(`${pool.path}/picks/mlb-playoff`, { userId: player.id, picks: made });
}

describe.skipIf(!hasReferenceData)(
  'the MLB Playoff Points Challenge over a real postseason',
  () => {
    const league = leagueForFile();

    it.each([
      { season: 2024, perfect: 1, prizes: [12_575] },
      { season: 2025, perfect: 4, prizes: [6288, 6288, 6287, 6287] },
    ])('ranks and pays $season as the rules say', async ({ season, perfect, prizes }) => {
      const dice = seededDice(season);
      const postseason = mlbSeries(season);
      const rounds = runsOf(postseason, ({ round }) => round);
      expect(rounds.map((round) => round.length)).toEqual([4, 4, 2, 1]);

      await league.goTo(postseason[0].starts - DAY);
      const pool = await league.create('/api/pools/mlb-playoff', {
        name: `October ${season}`,
        poolType: 'mlb-playoff-points',
        week: 'Postseason',
        entryFee: ENTRY_FEE,
        prizeDistribution: MONEY.split,
      });
      const entrants = drawEntrants(await pool.fill(dice), postseason, dice, perfect);

      const played = [];
      for (const round of rounds) {
        await addRound(pool, round);
        await Promise.all(entrants.map((entrant) => sendSheet(pool, entrant, round)));

        for (const series of round.toSorted((a, b) => a.ends - b.ends)) {
          await league.goTo(series.ends);
          await pool.results('process-mlb-playoff-results', {
            seriesResults: { [series.seriesId]: outcomeForm(series) },
          });
          played.push(series);
          // Between rounds every series so far is graded, and still the pool must not pay.
          if (series.round !== 'World Series')
            await pool.expectInPlay(
              seriesTable(entrants, played, MONEY),
              `after ${series.seriesId}`,
            );
        }
      }

      const table = seriesTable(entrants, played, MONEY);
      await pool.expectPaid(table, MONEY.pot);

      expect(table.filter(({ rank }) => rank === 1)).toMatchObject(
        prizes.map((prize) => ({ score: 48, prize })),
      );
      const onlyLengthRight = ({ seriesId, winner, games }) =>
        entrants.some(({ picks }) => {
          const pick = picks.get(seriesId);
          return pick?.games === games && pick.winner !== winner;
        });
      expect(played.every(onlyLengthRight), 'the right length with the wrong winner').toBe(true);
    });
  },
);
