import { MLB_TEAMS } from '#domain/sports/mlb-teams.ts';
import { NBA_TEAMS } from '#domain/sports/nba-teams.ts';
import { DAY } from '#domain/time/display.ts';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** Teams named for their place, from `East 1` to `West 16`. */
export const ncaaField = () =>
  ['East', 'Midwest', 'South', 'West'].flatMap((region) =>
    upTo(16).map((seed) => ({ region, seed, team: `${region} ${seed}` })),
  );

export const PLAYOFF_TEAMS = NBA_TEAMS.slice(0, 16).map(({ name }) => name);

export const nbaField = () =>
  PLAYOFF_TEAMS.map((team, at) => ({ region: at < 8 ? 'East' : 'West', seed: (at % 8) + 1, team }));

export const CLUBS = MLB_TEAMS.map(({ name }) => name);

export const mlbLines = () => CLUBS.map((team) => ({ team, line: 80.5 }));

/** The pool form of a type that is picked on one sheet, locking in two days. */
export const sheetForm = (clock, poolType, teams, more = {}) => ({
  poolType,
  week: undefined,
  games: [],
  setup: { teams, pickDeadline: clock.in(2 * DAY) },
  ...more,
});

/** A whole bracket in which the top line of every game wins, or else the bottom one. */
export function wholeBracket(field, side = 'top', games) {
  const seeds =
    field.length === 16
      ? [1, 8, 4, 5, 3, 6, 2, 7]
      : [1, 16, 8, 9, 5, 12, 4, 13, 6, 11, 3, 14, 7, 10, 2, 15];
  let alive = [...new Set(field.map(({ region }) => region))].flatMap((region) =>
    seeds.map((seed) => field.find((team) => team.region === region && team.seed === seed).team),
  );
  const picks = [];
  for (let round = 1; alive.length > 1; round++) {
    alive = alive.filter((_, at) => at % 2 === (side === 'top' ? 0 : 1));
    picks.push(...alive.map((team, at) => ({ gameId: `R${round}G${at + 1}`, team, games })));
  }
  return picks;
}

export const asResults = (picks) => ({
  bracketResults: Object.fromEntries(picks.map(({ gameId, ...call }) => [gameId, call])),
});

export const recordsOf = (teams, record, final) => ({
  teamWins: Object.fromEntries(teams.map((team, at) => [team, record(at)])),
  final,
});

const PLAYOFF_WINS = [16, 12, 8, 8, 4, 4, 4, 4];

/** Final records in which every series is a sweep. `placeOf` gives each team's finish, from 0. */
export const sweptPlayoffs = (placeOf) =>
  recordsOf(PLAYOFF_TEAMS, (at) => ({ wins: PLAYOFF_WINS[placeOf(at)] ?? 0 }), true);

/** Ids from the bundled list. The teams are those of `upcomingGames`. */
export const PLAYERS = {
  hurts: '00-0036389',
  barkley: '00-0034844',
  lamb: '00-0036358',
  aubrey: '00-0037692',
  mahomes: '00-0033873',
  kelce: '00-0030506',
  allen: '00-0034857',
  henry: '00-0032764',
  rodgers: '00-0023459',
};
