import { groupBy } from '../../collections.ts';
import { typeOf } from '../../pool-types/registry.ts';
import type { ScheduleAnswers } from '../../protocol/files.ts';
import { CLUB_NAMES, findClub, soccerKey } from '../../sports/soccer-names.ts';
import type { Team } from '../../sports/team.ts';
import { nearestSpelling } from '../../sports/spelling.ts';
import { findTeam, LEAGUE_TEAMS, type League } from '../../sports/teams.ts';
import { foldName } from '../../text.ts';
import { quoted } from '../cells.ts';
import { bareName } from '../team-text.ts';
import type { Ask } from './questions.ts';
import type { RawGame } from './source.ts';

type Hint = NonNullable<ScheduleAnswers['league']>;

interface Leagues {
  /** This league is stated by the file's layout, or by whoever sent it. */
  given: Hint | undefined;
  /** This league is worked out from the file's teams. */
  shown: Hint | undefined;
}

const LEAGUES = ['nfl', 'nba', 'mlb', 'soccer'] as const;
const MAX_NAME = 100;
const UNDECIDED =
  /^(?:tb[acd]|to be (?:announced|confirmed|decided|determined)|bye|(?:a|por) (?:definir|confirmar|determinar)|n\.? ?n\.?|offen|\?+|-+)$/i;

const OF_TYPE: Record<string, Hint> = {
  'soccer-pickem': 'soccer',
  'cfb-season': 'other',
  'bowl-pickem': 'other',
};

export const leagueOfType = (poolType: string): Hint | undefined =>
  typeOf({ poolType }).league ?? OF_TYPE[poolType];

function looseSpellings({ name, nickname, code }: Team) {
  const city = name.slice(0, -nickname.length).trim();
  const initials = city.replace(/[^A-Z]/g, '');
  return [city, `${initials} ${nickname}`, `${code} ${nickname}`].map(foldName);
}

/** Finds `Green Bay` or `NY Jets`. Colleges go by cities too, so the league must be known first. */
function findLoosely(league: League, spelling: string) {
  const folded = foldName(spelling.replaceAll('.', ''));
  const found = LEAGUE_TEAMS[league].filter((team) => looseSpellings(team).includes(folded));
  return found.length === 1 ? found[0] : undefined;
}

const nameIn = (league: (typeof LEAGUES)[number], spelling: string) =>
  league === 'soccer' ? findClub(spelling) : findTeam(league, spelling)?.name;

const leaguesOf = ({ home, away }: RawGame) =>
  LEAGUES.filter((league) => [home, away].every((team) => nameIn(league, bareName(team))));

/** Finds the one league that has most of the file's games. */
export function leagueShown(rawGames: readonly RawGame[]): Hint | undefined {
  const votes = [...groupBy(rawGames.flatMap(leaguesOf), (league) => league).values()];
  const [best = [], next = []] = votes.toSorted((a, b) => b.length - a.length);
  return best.length > Math.max(next.length, rawGames.length / 2) ? best[0] : undefined;
}

function leagueOfGame(raw: RawGame, { given, shown }: Leagues, ask: Ask) {
  if (given) return given;
  const possible = leaguesOf(raw);
  if (shown && possible.every((league) => league !== shown) && possible.length === 1)
    return possible[0];
  if (shown) return shown;
  if (possible.length > 1) ask('league', `${raw.away} @ ${raw.home}`);
  // Among games of many sports, a code could be anyone's.
  const coded = [raw.home, raw.away].some(({ length }) => length <= 3);
  return possible.length === 1 && !coded ? possible[0] : undefined;
}

function knownName(league: Hint | undefined, spelling: string) {
  if (!league || league === 'other') return undefined;
  if (league === 'soccer') return findClub(spelling);
  return (findTeam(league, spelling) ?? findLoosely(league, spelling))?.name;
}

/** Few soccer clubs are listed here, so a name is checked only in a file of their league. */
function doubtAbout(spelling: string, league: Hint | undefined, { shown }: Leagues) {
  if (!league || league === 'other' || knownName(league, spelling)) return [];
  if (league === 'soccer' && shown !== 'soccer') return [];
  const [noun, names] =
    league === 'soccer'
      ? ['Premier League club', CLUB_NAMES]
      : [
          `${league.toUpperCase()} team`,
          LEAGUE_TEAMS[league].flatMap(({ name, nickname }) => [name, nickname]),
        ];
  const meant = nearestSpelling(spelling, names);
  return `${quoted(spelling)} is not a known ${noun}${meant ? `. Is it ${meant}?` : ''}`;
}

/** The winner is undefined where the row does not say, or names neither team. */
export type Winner = 'home' | 'away' | 'draw' | undefined;

function winnerIn(
  cell: string,
  home: string,
  away: string,
  nameOf: (cell: string) => string,
): Winner {
  const key = soccerKey(nameOf(cell));
  if (key === soccerKey(home)) return 'home';
  if (key === soccerKey(away)) return 'away';
  if (/^(?:d|x|draw|tied?|unentschieden|remis|empate)$/i.test(cell)) return 'draw';
  if (/^(?:h|1|home|heim|local)$/i.test(cell)) return 'home';
  if (/^(?:a|2|away|visitor|gast|visitante)$/i.test(cell)) return 'away';
  const [inHome, inAway] = [home, away].map((team) => ` ${soccerKey(team)} `.includes(` ${key} `));
  if (inHome === inAway) return undefined;
  return inHome ? 'home' : 'away';
}

export function readTeams(raw: RawGame, leagues: Leagues, ask: Ask) {
  const bare = (cell: string) =>
    bareName(cell, { numbered: (leagues.given ?? leagues.shown) === 'soccer' });
  const written = [bare(raw.home), bare(raw.away)];
  if (written.includes('')) return 'The game needs both a home team and an away team';
  if (written.some((team) => UNDECIDED.test(team))) return 'The game does not have two teams yet';
  if (written.some(({ length }) => length > MAX_NAME))
    return `A team's name can have at most ${MAX_NAME} characters`;

  const league = leagueOfGame(raw, leagues, ask);
  const nameOf = (cell: string) => knownName(league, bare(cell)) ?? bare(cell);
  const [homeTeam, awayTeam] = [nameOf(raw.home), nameOf(raw.away)];
  if (foldName(homeTeam) === foldName(awayTeam)) return `${homeTeam} cannot play itself`;
  return {
    homeTeam,
    awayTeam,
    winner: raw.winner ? winnerIn(raw.winner, homeTeam, awayTeam, nameOf) : undefined,
    doubts: written.flatMap((team) => doubtAbout(team, league, leagues)),
    spellings: written.map((team, side) => ({
      row: raw.row,
      written: team,
      name: side === 0 ? homeTeam : awayTeam,
    })),
  };
}
