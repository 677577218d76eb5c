import { referenceCsv, referenceJson } from '#testing/reference.ts';
import { HOUR, iso, london, newYork } from './time.ts';

const byKickoff = (a, b) => a.kickoff - b.kickoff;

export function nflGames(season) {
  const names = new Map(
    referenceCsv('data/nfl/teams.csv').map((team) => [team.team_abbr, team.team_name]),
  );
  return referenceCsv(`data/nfl/games_${season}.csv`)
    .filter((row) => row.game_type === 'REG')
    .map((row) => ({
      gameId: row.game_id,
      week: Number(row.week),
      label: `Week ${row.week}`,
      date: row.gameday,
      time: row.gametime,
      weekday: row.weekday,
      kickoff: newYork(row.gameday, row.gametime),
      awayTeam: names.get(row.away_team),
      homeTeam: names.get(row.home_team),
      awayScore: Number(row.away_score),
      homeScore: Number(row.home_score),
    }))
    .toSorted(byKickoff);
}

export const premierLeagueMatches = () =>
  referenceJson('data/soccer/openfootball_epl_2024-25.json')
    .matches.map((match, index) => ({
      gameId: `match${index + 1}`,
      label: match.round,
      kickoff: london(match.date, match.time),
      homeTeam: match.team1,
      awayTeam: match.team2,
      homeScore: match.score.ft[0],
      awayScore: match.score.ft[1],
    }))
    .toSorted(byKickoff);

/** The data has dates only, so a series locks at noon on its first day and ends late on its last. */
export const mlbSeries = (season) =>
  referenceCsv('data/mlb/postseason_series_2024-2025.csv')
    .filter((row) => Number(row.season) === season)
    .map((row, index) => ({
      seriesId: `${row.league || 'WS'}-${index + 1}`,
      round: row.round,
      bestOf: Number(row.best_of),
      teams: [row.game1_home, row.game1_away],
      winner: row.winner,
      games: Number(row.games),
      starts: newYork(row.first_game, '12:00'),
      ends: newYork(row.last_game, '23:59'),
    }));

/** Cuts a list wherever the key changes. */
export function runsOf(items, keyOf) {
  const runs = [];
  for (const [index, item] of items.entries()) {
    if (index === 0 || keyOf(item) !== keyOf(items[index - 1])) runs.push([]);
    runs.at(-1).push(item);
  }
  return runs;
}

/** A week's opening day, and the rest, so that standings are checked in mid-week too. */
export const sittingsOf = (week) => runsOf(week, ({ date }) => date === week[0].date);

export const lockOf = ({ kickoff }) => kickoff - HOUR;

export const finalWhistle = (games) => games.at(-1).kickoff + 4 * HOUR;

export const gameForm = (game) => ({
  gameId: game.gameId,
  week: game.label,
  awayTeam: game.awayTeam,
  homeTeam: game.homeTeam,
  gameTime: iso(game.kickoff),
  pickDeadline: iso(lockOf(game)),
});

export const gameScores = (games) =>
  Object.fromEntries(
    games.map(({ gameId, awayScore, homeScore }) => [gameId, { awayScore, homeScore }]),
  );
