import { groupBy } from '../../collections.ts';
import { typeOf } from '../../pool-types/registry.ts';
import type { ScheduleAnswers } from '../../protocol/files.ts';
import { findClub } from '../../sports/soccer-names.ts';
import type { Team } from '../../sports/team.ts';
import { findTeam, LEAGUE_TEAMS, type League } from '../../sports/teams.ts';
import { foldName } from '../../text.ts';
import { quoted } from '../table.ts';
import type { Ask } from './questions.ts';
import type { Entry } from './source.ts';

type Hint = NonNullable<ScheduleAnswers['league']>;

interface Leagues {
  /** Stated by the file's layout, or by whoever sent it. */
  given: Hint | undefined;
  /** Worked out from its teams. */
  shown: Hint | undefined;
}

const LEAGUES = ['nfl', 'nba', 'mlb', 'soccer'] as const;
const MAX_NAME = 100;
const UNDECIDED = /^(?:tb[acd]|to be (?:announced|confirmed|decided|determined)|bye|\?+|-+)$/i;

const OF_TYPE: Record<string, Hint> = { 'soccer-pickem': 'soccer', 'cfb-season': 'other' };

export const leagueOfType = (poolType: string): Hint | undefined =>
  typeOf({ poolType }).league ?? OF_TYPE[poolType];

/** Without a poll ranking, as in `(5) Ohio State`. */
const unranked = (name: string) => name.replace(/^(?:\(\d\d?\)|#\d\d?) /, '');

function looseSpellings({ name, nickname, code }: Team) {
  const city = name.slice(0, -nickname.length).trim();
  const initials = city.replace(/[^A-Z]/g, '');
  return [city, `${initials} ${nickname}`, `${code} ${nickname}`].map(foldName);
}

/** `Green Bay` or `NY Jets`. Colleges go by cities too, so the league must be known first. */
function findLoosely(league: League, spelling: string) {
  const folded = foldName(spelling.replaceAll('.', ''));
  const found = LEAGUE_TEAMS[league].filter((team) => looseSpellings(team).includes(folded));
  return found.length === 1 ? found[0] : undefined;
}

const nameIn = (league: (typeof LEAGUES)[number], spelling: string) =>
  league === 'soccer' ? findClub(spelling) : findTeam(league, spelling)?.name;

/** The leagues that have both teams. */
const leaguesOf = ({ home, away }: Entry) =>
  LEAGUES.filter((league) => [home, away].every((team) => nameIn(league, unranked(team))));

/** The one league that has most of the file's games. */
export function leagueShown(entries: readonly Entry[]): Hint | undefined {
  const votes = [...groupBy(entries.flatMap(leaguesOf), (league) => league).values()];
  const [best = [], next = []] = votes.toSorted((a, b) => b.length - a.length);
  return best.length > Math.max(next.length, entries.length / 2) ? best[0] : undefined;
}

function leagueOfGame(entry: Entry, { given, shown }: Leagues, ask: Ask) {
  if (given) return given;
  const possible = leaguesOf(entry);
  if (shown && possible.every((league) => league !== shown) && possible.length === 1)
    return possible[0];
  if (shown) return shown;
  if (possible.length > 1) ask('league', `${entry.away} @ ${entry.home}`);
  // Among games of many sports, a code could be anyone's.
  const coded = [entry.home, entry.away].some(({ length }) => length <= 3);
  return possible.length === 1 && !coded ? possible[0] : undefined;
}

function fullName(league: Hint | undefined, spelling: string) {
  if (!league || league === 'other') return spelling;
  if (league === 'soccer') return findClub(spelling) ?? spelling;
  return (findTeam(league, spelling) ?? findLoosely(league, spelling))?.name;
}

export function readTeams(entry: Entry, leagues: Leagues, ask: Ask) {
  const spellings = [unranked(entry.home), unranked(entry.away)];
  if (spellings.includes('')) return 'The game needs both a home team and an away team';
  if (spellings.some((team) => UNDECIDED.test(team))) return 'The game does not have two teams yet';
  if (spellings.some(({ length }) => length > MAX_NAME))
    return `A team's name can have at most ${MAX_NAME} characters`;

  const league = leagueOfGame(entry, leagues, ask);
  const names = spellings.map((team) => fullName(league, team));
  const [homeTeam = '', awayTeam = ''] = spellings.map((team, side) => names[side] ?? team);
  if (foldName(homeTeam) === foldName(awayTeam)) return `${homeTeam} cannot play itself`;
  const stranger = spellings.find((_, side) => !names[side]);
  const doubt =
    stranger && `${quoted(stranger)} is not a known ${league?.toUpperCase() ?? ''} team`;
  return { homeTeam, awayTeam, doubt };
}
