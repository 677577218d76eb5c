import type { Competition } from '#domain/fixtures/competitions.ts';
import {
  nextTournament,
  SUPER_BOWL,
  superBowlSides,
  tournamentOf,
  TOURNAMENTS,
  yearOfNext,
} from '#domain/fixtures/tournaments.ts';
import type { Question } from '#domain/mechanics/questions/questions.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { SQUARES } from '#domain/mechanics/squares/periods.ts';
import type { TournamentKind } from '#domain/pool-types/pool-type.ts';
import { POOL_TYPES, type PoolTypeId } from '#domain/pool-types/registry.ts';
import type { Matchup } from '#domain/pools/games.ts';
import { DISPUTE_MINUTES } from '#domain/pools/review.ts';
import type { TournamentView } from '#domain/protocol/tournaments.ts';
import { DAY } from '#domain/time/display.ts';
import { toLocalText } from '#domain/time/instants.ts';
import { blankPool, startingGames, withTypeDefaults } from './defaults.ts';
import type { NflSchedule } from './nfl-schedule.ts';
import { toGameValues, type GameValues, type PoolValues } from './values.ts';

/** An occasion is a pool that people want at one time of year, ready but for its name and its fee. */
export interface Occasion {
  title: string;
  /** This says how it is played. */
  line: string;
  values: Partial<PoolValues> & { poolType: PoolTypeId };
  /** The score feed has its games between these days, if the site uses one. */
  fromFeed?: { league: Competition; from: string; to: string };
}

/** Besides a name and a fee, the creator may have to give what the occasion could not know. */
export type BegunOccasion = Occasion & { alsoAsks: 'games' | 'setup' | undefined };

export function whatIsLeftToGive(values: PoolValues): BegunOccasion['alsoAsks'] {
  if (values.tournament) return undefined;
  if (mechanicOf(values).usesGames) return values.games.length === 0 ? 'games' : undefined;
  return values.setup && 'setup';
}

interface Calendar {
  now: Date;
  schedule: NflSchedule;
  tournaments: readonly TournamentView[];
  hasFeed: boolean;
}

const OFFICE = { maxParticipants: 50, prizePlaces: [50, 30, 20] };
const CREATOR_GRADES = { creatorGrades: true, reviewMinutes: DISPUTE_MINUTES };

export const occasionOfType = (poolType: PoolTypeId): Occasion => ({
  title: POOL_TYPES[poolType].name,
  line: POOL_TYPES[poolType].summary,
  values: { poolType, ...(poolType === 'prop-sheet' && CREATOR_GRADES) },
});

const titled = (
  title: string,
  poolType: PoolTypeId,
  values: Partial<PoolValues> = {},
): Occasion => {
  const usual = occasionOfType(poolType);
  return { ...usual, title, values: { ...OFFICE, ...usual.values, ...values } };
};

/** Days are written as `12-20`, and a span may run over the new year. */
function isBetween({ now }: Calendar, from: string, to: string) {
  const today = toLocalText(now).slice(5, 10);
  return from <= to ? today >= from && today <= to : today >= from || today <= to;
}

function tournamentIn({ tournaments, now }: Calendar, kind: TournamentKind) {
  const key = nextTournament(kind, now);
  return { key, field: tournaments.find((one) => one.key === key && one.pickDeadline) };
}

/** A field that has been entered says for itself until when it can be picked. */
function bracketFor(
  calendar: Calendar,
  kind: TournamentKind,
  title: string,
  from: string,
  to: string,
) {
  const { key, field } = tournamentIn(calendar, kind);
  const open = field
    ? new Date(field.pickDeadline ?? 0) > calendar.now
    : isBetween(calendar, from, to);
  return open && titled(title, TOURNAMENTS[kind].poolType, { tournament: key });
}

/** A pool that starts during the playoffs leaves out the rounds that have begun. */
function nflPlayoffs(calendar: Calendar) {
  const { key, field } = tournamentIn(calendar, 'nfl');
  const begun = (field?.matchups ?? []).filter(
    ({ id, gameTime }) => field?.results[id] ?? (gameTime && new Date(gameTime) <= calendar.now),
  );
  const all = POOL_TYPES['nfl-playoffs'].rounds ?? [];
  const rounds = all.slice(
    all.findLastIndex(({ name }) => begun.some(({ week }) => week === name)) + 1,
  );
  const open = field ? rounds.length > 1 : isBetween(calendar, '12-20', '01-15');
  const tiebreakerQuestion = POOL_TYPES['nfl-bracket'].tiebreaker ?? '';
  return (
    open && titled('NFL playoffs', 'nfl-playoffs', { tournament: key, rounds, tiebreakerQuestion })
  );
}

/** Until it is a fixture, the Super Bowl is taken to be on February's second Sunday at 6:30 PM. */
function superBowl(calendar: Calendar): GameValues | undefined {
  const { key, field } = tournamentIn(calendar, 'nfl');
  const { year } = tournamentOf(key);
  const known = field?.matchups.find(({ week }) => week === SUPER_BOWL);
  const secondSunday = 8 + ((7 - new Date(Date.UTC(year, 1, 8)).getUTCDay()) % 7);
  const usual = `${year}-02-${String(secondSunday).padStart(2, '0')}T18:30`;
  const gameTime = known?.gameTime ? toLocalText(known.gameTime) : usual;
  if (gameTime <= toLocalText(calendar.now) || !(field ?? isBetween(calendar, '12-20', '02-20')))
    return undefined;
  const { home, away } = superBowlSides(year);
  return {
    gameId: 'super-bowl',
    title: SUPER_BOWL,
    awayTeam: known?.awayTeam ?? `${away} Winner`,
    homeTeam: known?.homeTeam ?? `${home} Winner`,
    neutralSite: true,
    homeFirst: false,
    gameTime,
    pickDeadline: gameTime,
    week: POOL_TYPES.squares.gameWeek ?? '',
    timeConfirmed: true,
    isTiebreaker: false,
    spread: null,
  };
}

function starterProps({ awayTeam, homeTeam }: Matchup): Question[] {
  const [teams, yesOrNo] = [
    [awayTeam, homeTeam],
    ['Yes', 'No'],
  ];
  const asked: [string, string[], number?][] = [
    ['How does the coin land?', ['Heads', 'Tails']],
    ['Who scores first?', teams],
    ['What is the first score?', ['Touchdown', 'Field goal', 'Safety']],
    ['Who leads at half time?', [...teams, 'Neither']],
    ['Is there a touchdown by a defense or on a kick return?', yesOrNo],
    ['Is a field goal or an extra point missed?', yesOrNo],
    [
      'How many points are scored in all?',
      ['39 or fewer', '40 to 49', '50 to 59', '60 or more'],
      2,
    ],
    [
      'What position does the MVP play?',
      ['Quarterback', 'Running back', 'Receiver or tight end', 'Any other'],
      2,
    ],
    ['Who wins?', teams, 3],
  ];
  return asked.map(([question, choices, points = 1]) => ({ question, choices, points }));
}

function superBowlPools(calendar: Calendar) {
  const game = superBowl(calendar);
  if (!game) return [];
  const { key: tournament } = tournamentIn(calendar, 'nfl');
  // Without the feed, nobody else would enter the quarters while the party is on.
  const squares = {
    week: SUPER_BOWL,
    games: [game],
    tournament,
    maxParticipants: SQUARES,
    ...(!calendar.hasFeed && CREATOR_GRADES),
  };
  const setup = { pickDeadline: game.gameTime, teams: starterProps(game) };
  return [
    titled('Super Bowl squares', 'squares', squares),
    isBetween(calendar, '01-15', '02-20') &&
      titled('Super Bowl props', 'prop-sheet', { week: SUPER_BOWL, setup }),
  ];
}

function bowls(calendar: Calendar): Occasion | false {
  const year = yearOfNext('cfp', calendar.now);
  const from =
    [`${year - 1}-12-13`, toLocalText(calendar.now).slice(0, 10)].toSorted().at(-1) ?? '';
  const fromFeed = { league: 'college-football', from, to: `${year}-01-10` } as const;
  return (
    isBetween(calendar, '12-01', '01-01') && { ...titled('Bowl season', 'bowl-pickem'), fromFeed }
  );
}

function nflSeason({ schedule: { games, openWeeks }, now }: Calendar) {
  const open = games.filter(({ week }) => openWeeks.includes(week));
  const soon = open[0] && Date.parse(open[0].gameTime) - now.getTime() < 45 * DAY;
  if (!soon) return [];
  const long = openWeeks.length >= 4;
  const season = { games: open.map(toGameValues) };
  return [
    titled(long ? 'NFL season' : "The NFL's last weeks", 'nfl-pickem', {
      ...season,
      weeklyPrizePercent: long ? 50 : 0,
    }),
    long && titled('NFL Survivor', 'survivor', { ...season, prizePlaces: [100, 0, 0] }),
  ];
}

const MOST_SHOWN = 6;

/** Lists what is on, the most pressing first. Soccer and squares fill a quiet time of year. */
export function occasionsOn(calendar: Calendar): Occasion[] {
  const soccerScoring = { outcomePoints: 2, differencePoints: 3, exactScorePoints: 4 };
  const seasonal = [
    bracketFor(calendar, 'cfp', 'College playoff bracket', '12-01', '12-18'),
    nflPlayoffs(calendar),
    ...superBowlPools(calendar),
    bracketFor(calendar, 'nfl', 'NFL bracket', '12-20', '01-15'),
    bowls(calendar),
    bracketFor(calendar, 'ncaa', 'March bracket', '02-10', '03-20'),
    isBetween(calendar, '03-01', '03-25') && titled('Baseball over/under', 'mlb-season'),
    bracketFor(calendar, 'nba', 'NBA bracket', '04-01', '04-18'),
    ...nflSeason(calendar),
    isBetween(calendar, '09-25', '10-10') && titled('Baseball playoffs', 'mlb-playoff-points'),
  ].filter((occasion) => !!occasion);
  const always = [
    titled('Soccer matchdays', 'soccer-pickem', { scoring: soccerScoring }),
    titled('Squares for any game', 'squares', {
      maxParticipants: SQUARES,
      ...(!calendar.hasFeed && CREATOR_GRADES),
    }),
    titled('Awards night', 'prop-sheet'),
  ].filter(({ values }) => !seasonal.some((other) => other.values.poolType === values.poolType));
  return [...seasonal, ...always].slice(0, MOST_SHOWN);
}

/** Gives the form as it starts for an occasion. */
export function valuesFor({ values }: Occasion, schedule: NflSchedule): PoolValues {
  const { poolType } = values;
  const games = startingGames(poolType, schedule);
  return { ...withTypeDefaults({ ...blankPool(schedule), poolType, games }, schedule), ...values };
}
