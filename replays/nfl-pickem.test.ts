import { describe, expect, it } from 'vitest';
import { hasReferenceData } from '#testing/reference.ts';
import { pickemTable, tiebreakerGame } from './oracle/pickem.ts';
import { outcomeOf } from './oracle/table.ts';
import { seededDice } from './support/dice.ts';
import { leagueForFile } from './support/league.ts';
import {
  finalWhistle,
  gameForm,
  gameScores,
  lockOf,
  nflGames,
  runsOf,
  sittingsOf,
} from './support/seasons.ts';
import { DAY } from './support/time.ts';

const ENTRY_FEE = 1001;
const MONEY = { pot: 50 * ENTRY_FEE, split: { first: 50, second: 30, third: 20 } };
const WEEKS_A_BATCH = 9;
const OTHER_SIDE = { home: 'away', away: 'home' };

function drawSheet(games, dice, foresight) {
  const side = (game) =>
    outcomeOf(game) !== 'draw' && dice.chance(foresight)
      ? outcomeOf(game)
      : dice.oneOf(['home', 'away']);
  return new Map(games.filter(() => dice.chance(0.97)).map((game) => [game.gameId, side(game)]));
}

/** The first few share the best sheet, so that only their guesses can divide the prizes. */
function drawEntrants(players, games, dice, answer, misses) {
  const best = drawSheet(games, dice, 0.7);
  return players.map((player, index) => {
    const sharesBest = index < misses.length;
    const miss = sharesBest ? misses[index] : dice.oneOf([null, -9, -4, 0, 4, 12]);
    return {
      player,
      userId: player.id,
      picks: sharesBest ? best : drawSheet(games, dice, dice.between(0, 0.4)),
      guess: miss === null ? undefined : answer + miss,
    };
  });
}

const pickForm = (game, side) => ({ gameId: game.gameId, pick: game[`${side}Team`] });

function sendSheet(pool, { player, picks, guess }, games, decider) {
  return player.post(`${pool.path}/picks/pickem`, {
    userId: player.id,
    picks: games
      .filter(({ gameId }) => picks.has(gameId))
      .map((game) => ({
        ...pickForm(game, picks.get(game.gameId)),
        tiebreakerPick: game.week === decider.week ? guess : undefined,
      })),
  });
}

/** Reverses a whole week at the instant of its first lock. Only the later games may change. */
async function reverseWeek(pool, { player, picks }, week) {
  const reversed = week.map((game) => [game, OTHER_SIDE[picks.get(game.gameId) ?? 'home']]);
  await player.post(`${pool.path}/picks/pickem`, {
    userId: player.id,
    picks: reversed.map(([game, side]) => pickForm(game, side)),
  });
  for (const [game, side] of reversed)
    if (lockOf(game) > lockOf(week[0])) picks.set(game.gameId, side);
}

describe.skipIf(!hasReferenceData)("NFL Pick 'Em over a real season", () => {
  const league = leagueForFile();

  it.each([
    {
      season: 2024,
      misses: [null, 4, 10, -4, -1, 4],
      ties: [],
      podium: [
        [1, 25_025],
        [2, 8342],
        [2, 8342],
        [2, 8341],
        [5, 0],
        [6, 0],
      ],
    },
    {
      season: 2025,
      misses: [5, null, 2, -2],
      ties: ['2025_04_GB_DAL'],
      podium: [
        [1, 20_020],
        [1, 20_020],
        [3, 10_010],
        [4, 0],
      ],
    },
  ])('ranks and pays $season as the rules say', async ({ season, misses, ties, podium }) => {
    const dice = seededDice(season);
    const games = nflGames(season);
    const decider = tiebreakerGame(games);
    const answer = decider.homeScore + decider.awayScore;

    await league.goTo(games[0].kickoff - 7 * DAY);
    const pool = await league.create('/api/pools/pickem', {
      name: `Pick 'Em ${season}`,
      poolType: 'nfl-pickem',
      week: 'Week 1',
      entryFee: ENTRY_FEE,
      prizeDistribution: MONEY.split,
      tiebreakerQuestion: 'Total points in the last game?',
      games: games.map(gameForm),
    });
    const entrants = drawEntrants(await pool.fill(dice), games, dice, answer, misses);

    const played = [];
    for (const week of runsOf(games, (game) => game.week)) {
      const [{ week: number, label }] = week;
      if (number % WEEKS_A_BATCH === 1) {
        const batch = games.filter(
          (game) => game.week >= number && game.week < number + WEEKS_A_BATCH,
        );
        await Promise.all(entrants.map((entrant) => sendSheet(pool, entrant, batch, decider)));
      }
      await league.goTo(lockOf(week[0]));
      await reverseWeek(pool, dice.oneOf(entrants.slice(misses.length)), week);

      for (const sitting of sittingsOf(week)) {
        await league.goTo(finalWhistle(sitting));
        await pool.results('process-pickem-results', {
          week: label,
          gameScores: gameScores(sitting),
        });
        played.push(...sitting);
        await pool.expectInPlay(
          pickemTable(entrants, played, MONEY),
          `after ${sitting.at(-1).date}`,
        );
      }
    }

    expect(await pool.current()).toMatchObject({ awaitingTiebreaker: true });
    await pool.results('process-pickem-results', { week: decider.label, tiebreakerAnswer: answer });
    const table = pickemTable(entrants, played, MONEY, answer);
    await pool.expectPaid(table, MONEY.pot);

    expect(played).toHaveLength(272);
    expect(table.slice(0, podium.length).map(({ rank, prize }) => [rank, prize])).toEqual(podium);
    const tied = played.filter((game) => outcomeOf(game) === 'draw').map(({ gameId }) => gameId);
    expect(tied).toEqual(ties);
    for (const gameId of tied)
      expect(entrants.map(({ picks }) => picks.get(gameId))).toEqual(
        expect.arrayContaining(['home', 'away']),
      );
  });
});
