import { expect, it } from 'vitest';
import { gamesOf } from '#testing/schedule-files.ts';
import { matchScores } from './match-games.ts';

const game = (day, awayTeam, homeTeam) => ({
  gameTime: `2026-06-${day}T19:00Z`,
  awayTeam,
  homeTeam,
});

async function scoresFor(games, rows, league) {
  const lines = rows.map((row) => `2026-06-${row}`);
  const file = await gamesOf(['date,away,home,away score,home score', ...lines].join('\n'));
  return matchScores(games, file, league).map((score) => [
    games.indexOf(score.game),
    `${score.awayScore}-${score.homeScore}`,
    score.sameDay,
  ]);
}

it('gives each game of a series its own score, and an unplayed one none', async () => {
  const games = [12, 11, 10].map((day) => game(day, 'NYY', 'BOS'));
  const rows = ['10 19:00Z,Yankees,Red Sox,1,2', '11 17:00Z,Yankees,Red Sox,3,4'];
  expect(await scoresFor(games, rows, 'mlb')).toEqual([
    [1, '3-4', true],
    [2, '1-2', true],
  ]);
  expect(await scoresFor(games.slice(0, 1), rows, 'mlb')).toEqual([]);
});

it('turns the score round when the file has the other team at home', async () => {
  const games = [game(10, 'USA', 'Czech Republic')];
  expect(await scoresFor(games, ['10 19:00Z,Czechia,United States,0,3'])).toEqual([
    [0, '3-0', true],
  ]);
});

it('marks a game that moved, and never takes the return match for it', async () => {
  const games = [game(10, 'Spurs', 'Man Utd')];
  expect(await scoresFor(games, ['11 19:00Z,Tottenham,Man United,0,3'])).toEqual([
    [0, '0-3', false],
  ]);
  expect(await scoresFor(games, ['11 19:00Z,Man United,Tottenham,0,3'])).toEqual([]);
  expect(await scoresFor(games, ['28 19:00Z,Tottenham,Man United,0,3'])).toEqual([]);
});
