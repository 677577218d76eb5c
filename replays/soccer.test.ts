import { describe, expect, it } from 'vitest';
import { hasReferenceData } from '#testing/reference.ts';
import { soccerTable } from './oracle/soccer.ts';
import { outcomeOf } from './oracle/table.ts';
import { seededDice } from './support/dice.ts';
import { leagueForFile } from './support/league.ts';
import {
  finalWhistle,
  gameForm,
  gameScores,
  premierLeagueMatches,
  runsOf,
} from './support/seasons.ts';
import { DAY, iso } from './support/time.ts';

const ENTRY_FEE = 777;
const MONEY = { pot: 50 * ENTRY_FEE, split: { first: 55, second: 30, third: 15 } };
const GOALS = [0, 0, 1, 1, 1, 2, 2, 3];

function drawSheet(matches, dice, foresight) {
  const predict = ({ homeScore, awayScore }) =>
    dice.chance(foresight)
      ? { homeScore, awayScore }
      : { homeScore: dice.oneOf(GOALS), awayScore: dice.oneOf(GOALS) };
  return new Map(
    matches.filter(() => dice.chance(0.95)).map((match) => [match.gameId, predict(match)]),
  );
}

/** The same points with one exact score fewer: five blanks become right outcomes instead. */
function withOneExactFewer(sheet, matches) {
  const traded = new Map(sheet);
  const exact = matches.find(({ gameId, homeScore, awayScore }) => {
    const pick = sheet.get(gameId);
    return pick?.homeScore === homeScore && pick.awayScore === awayScore;
  });
  traded.delete(exact.gameId);
  for (const match of matches.filter(({ gameId }) => !sheet.has(gameId)).slice(0, 5))
    traded.set(match.gameId, { homeScore: match.homeScore + 1, awayScore: match.awayScore + 1 });
  return traded;
}

/** The first three finish level on points, and the last of them to join has the most exact scores. */
function drawEntrants(players, matches, dice) {
  const best = drawSheet(matches, dice, 0.3);
  const runnerUp = withOneExactFewer(best, matches);
  return players.map((player, index) => ({
    player,
    userId: player.id,
    picks: [runnerUp, runnerUp, best][index] ?? drawSheet(matches, dice, dice.between(0, 0.1)),
  }));
}

function sendSheet(pool, { player, picks }, matches) {
  return player.post(`${pool.path}/picks/soccer`, {
    userId: player.id,
    picks: matches
      .filter(({ gameId }) => picks.has(gameId))
      .map(({ gameId }) => ({
        gameId,
        predictedOutcome: outcomeOf(picks.get(gameId)),
        predictedHomeScore: picks.get(gameId).homeScore,
        predictedAwayScore: picks.get(gameId).awayScore,
      })),
  });
}

describe.skipIf(!hasReferenceData)("Soccer Pick 'Em over a real season", () => {
  const league = leagueForFile();

  it('ranks and pays the 2024-25 Premier League as the rules say', async () => {
    const dice = seededDice(2024);
    const matches = premierLeagueMatches();

    await league.goTo(matches[0].kickoff - 7 * DAY);
    const pool = await league.create('/api/pools/football-madness', {
      name: 'Premier League 2024-25',
      poolType: 'soccer-pickem',
      week: 'Matchday',
      entryFee: ENTRY_FEE,
      prizeDistribution: MONEY.split,
      games: matches.map(gameForm),
    });
    const entrants = drawEntrants(await pool.fill(dice), matches, dice);

    // Rearranged matches are played out of their round, so there are more spells than rounds.
    const spells = runsOf(matches, ({ label }) => label);
    const half = Math.ceil(spells.length / 2);
    const played = [];
    for (const [index, spell] of spells.entries()) {
      if (index % half === 0) {
        const batch = spells.slice(index, index + half).flat();
        await Promise.all(entrants.map((entrant) => sendSheet(pool, entrant, batch)));
      }
      await league.goTo(finalWhistle(spell));
      await pool.results('process-pickem-results', {
        week: spell[0].label,
        gameScores: gameScores(spell),
      });
      played.push(...spell);
      if (played.length === matches.length) break;
      const when = `at ${iso(finalWhistle(spell))}`;
      await pool.expectInPlay(soccerTable(entrants, played, MONEY), when);
    }

    const table = soccerTable(entrants, played, MONEY);
    await pool.expectPaid(table, MONEY.pot);

    expect(played).toHaveLength(380);
    const { score } = table[0];
    expect(table.slice(0, 3)).toMatchObject([
      { userId: entrants[2].userId, score, rank: 1, prize: 21_368 },
      { userId: entrants[0].userId, score, rank: 2, prize: 8741 },
      { userId: entrants[1].userId, score, rank: 2, prize: 8741 },
    ]);
    const goalless = matches.filter(({ homeScore, awayScore }) => homeScore + awayScore === 0);
    const leftBlank = ({ gameId }) => entrants.some(({ picks }) => !picks.has(gameId));
    expect(goalless.some(leftBlank), 'a blank that could be mistaken for 0-0').toBe(true);
  });
});
