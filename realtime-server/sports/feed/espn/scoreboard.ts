import { z } from 'zod';
import { sum } from '#domain/collections.ts';
import { COMPETITIONS, type Competition } from '#domain/fixtures/competitions.ts';
import {
  EARLY_PERIODS,
  type Fixture,
  type PeriodScores,
  type SeriesWon,
} from '#domain/fixtures/fixture.ts';
import { hasPlaceholder } from '#domain/fixtures/placeholders.ts';
import { matchupName, outcomeOfScore, type GameStatus } from '#domain/pools/games.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { instant, label } from '#domain/protocol/fields.ts';
import { findTeam, leagueNamed } from '#domain/sports/teams.ts';
import { UnreadableReply, parseReply } from './client.ts';
import { isAllStarGame, roundOf, titleIn } from './postseason.ts';

const competitor = z.object({
  id: z.string(),
  homeAway: z.enum(['home', 'away']),
  score: z
    .string()
    .regex(/^\d{1,3}$/)
    .transform(Number)
    .optional(),
  linescores: z
    .array(z.object({ value: z.number() }))
    .max(30)
    .catch([]),
  team: z.object({ displayName: label(100), location: z.string().max(100).optional() }),
});

const competition = z.object({
  timeValid: z.boolean().default(true),
  neutralSite: z.boolean().catch(false),
  type: z.object({ abbreviation: z.string() }).catch({ abbreviation: '' }),
  notes: z.array(z.object({ headline: label(200) })).catch([]),
  competitors: z.tuple([competitor, competitor]),
  details: z
    .array(
      z.object({
        scoringPlay: z.boolean().default(false),
        shootout: z.boolean().default(false),
        clock: z.object({ displayValue: z.string() }).optional(),
        team: z.object({ id: z.string() }).optional(),
      }),
    )
    .default([]),
  series: z
    .object({
      type: z.string().optional(),
      completed: z.boolean().default(false),
      competitors: z.array(z.object({ id: z.string(), wins: z.int().default(0) })).default([]),
    })
    .optional(),
});

const event = z.object({
  id: z.string().regex(/^\d{1,20}$/),
  date: instant(),
  season: z.object({ year: z.int().min(1900).max(2200), type: z.int() }),
  week: z.object({ number: z.int().min(0).max(99) }).optional(),
  status: z.object({
    period: z.number().default(0),
    type: z.object({
      name: label(60),
      state: z.enum(['pre', 'in', 'post']),
      completed: z.boolean(),
      shortDetail: label(60, { optional: true }).default(''),
    }),
  }),
  competitions: z.tuple([competition], z.unknown()),
});

type Event = z.output<typeof event>;
type Side = z.output<typeof competitor>;

export type Report = Omit<Fixture, 'id' | 'boxScore'> & {
  feedId: string;
  homeFirst: boolean;
  neutralSite: boolean;
};

const [PRESEASON, POSTSEASON] = [1, 3];
const FINALS = /^STATUS_(?:FINAL(?:_AET|_PEN|_OT|_OVERTIME)?|FULL_TIME)$/;

/** A postponed or suspended game is also in the state "post", so only `completed` means final. */
function statusOf({ name, state, completed }: Event['status']['type']): GameStatus | undefined {
  if (completed) return FINALS.test(name) ? 'final' : undefined;
  if (/POSTPONED|CANCELL?ED|ABANDONED/.test(name)) return 'postponed';
  if (state === 'pre') return 'scheduled';
  return state === 'in' || name === 'STATUS_SUSPENDED' ? 'live' : undefined;
}

/** The score includes extra time, so beyond 90 minutes it is counted from the list of goals. */
function goalsIn90({ status, competitions: [{ details }] }: Event, { id, score }: Side) {
  if (status.period <= 2 && !/AET|PEN|OVERTIME/.test(status.type.name)) return score;
  const minutes = details
    .filter(({ scoringPlay, shootout, team }) => scoringPlay && !shootout && team?.id === id)
    .map(({ clock }) => Number.parseInt(clock?.displayValue ?? ''));
  const whole = minutes.length === score && !minutes.some(Number.isNaN);
  return whole ? minutes.filter((minute) => minute <= 90).length : undefined;
}

const hasQuarters = (league: Competition) =>
  league === 'nba' || COMPETITIONS[league].sport === 'football';

/** A period counts once the next has begun, since a kick can still follow its last second. */
function periodScoresOf({ status }: Event, home: Side, away: Side): PeriodScores | null {
  const scoreAfter = ({ linescores }: Side, periods?: number) =>
    sum(linescores.slice(0, periods).map(({ value }) => value));
  const addsUp = (side: Side) =>
    scoreAfter(side) === side.score &&
    side.linescores.every(({ value }) => Number.isInteger(value) && value >= 0);
  if (![home, away].every(addsUp)) return null;
  const ended = status.type.completed
    ? 3
    : status.type.name === 'STATUS_HALFTIME'
      ? 2
      : status.period - 1;
  const known = Math.min(ended, home.linescores.length, away.linescores.length);
  return Object.fromEntries(
    EARLY_PERIODS.slice(0, Math.max(0, known)).map((period, at) => [
      period,
      { homeScore: scoreAfter(home, at + 1), awayScore: scoreAfter(away, at + 1) },
    ]),
  );
}

function nameOf(league: Competition, { team: { displayName, location } }: Side) {
  if (COMPETITIONS[league].college) return location || displayName;
  return findTeam(leagueNamed(league), displayName)?.name ?? displayName;
}

function seriesOf(league: Competition, { competitions: [{ series, competitors }] }: Event) {
  if (series?.type !== 'playoff' || !series.completed) return null;
  const [leader] = series.competitors.toSorted((a, b) => b.wins - a.wins);
  const side = competitors.find(({ id }) => id === leader?.id);
  const games = sum(series.competitors.map(({ wins }) => wins));
  return side ? ({ winner: nameOf(league, side), games } satisfies SeriesWon) : null;
}

/** A doubt is a sentence for the administrator. A game that nobody could pick has neither field. */
type Reading = { report?: Report; doubt?: string };

function readEvent(league: Competition, game: Event): Reading {
  const { sport } = COMPETITIONS[league];
  const [{ competitors, timeValid, neutralSite, notes, type }] = game.competitions;
  const headline = notes[0]?.headline ?? '';
  const [home, away] = ['home', 'away'].map((side) => competitors.find((c) => c.homeAway === side));
  if (!home || !away) return { doubt: `Game ${game.id} has no home and away side` };
  const teams = { homeTeam: nameOf(league, home), awayTeam: nameOf(league, away) };
  // Soccer's placeholders have ids like any team's, so only their names give them away.
  const unknownTeams = competitors.some(({ id }) => id.startsWith('-')) || hasPlaceholder(teams);
  if (
    unknownTeams ||
    game.season.type === PRESEASON ||
    isAllStarGame(teams, type.abbreviation, headline)
  )
    return {};

  const { name, shortDetail: detail } = game.status.type;
  const status = statusOf(game.status.type);
  if (!status) return { doubt: `${matchupName(teams)} has the unknown status ${name}` };
  const scoreOf = (side: Side) => (sport === 'soccer' ? goalsIn90(game, side) : side.score);
  const [homeScore, awayScore] = [scoreOf(home), scoreOf(away)];
  const score =
    homeScore === undefined || awayScore === undefined ? null : { homeScore, awayScore };
  const final = status === 'final' ? score : null;
  const outcome = final && outcomeOfScore(final.homeScore, final.awayScore);
  if (status === 'final' && (!outcome || (outcome === 'draw' && !mayDraw(league))))
    return { doubt: `${matchupName(teams)} is over, but its score cannot be told` };

  const postseason = game.season.type === POSTSEASON;
  const numbered = sport === 'football' && game.week?.number;
  const report = {
    ...teams,
    league,
    feedId: game.id,
    season: game.season.year,
    week: postseason
      ? roundOf(league, headline, game.week?.number)
      : numbered
        ? weekName(numbered)
        : null,
    title: (sport === 'football' && titleIn(headline)) || null,
    neutralSite,
    homeFirst: sport === 'soccer',
    periodScores:
      hasQuarters(league) && (status === 'live' || final) ? periodScoresOf(game, home, away) : null,
    postseason,
    gameTime: game.date,
    timeConfirmed: timeValid,
    status,
    outcome,
    homeScore: final?.homeScore ?? null,
    awayScore: final?.awayScore ?? null,
    liveScore: score && (status === 'live' || final) ? { ...score, detail } : null,
    seriesWon: final && seriesOf(league, game),
  };
  const calledOff = /CANCELL?ED|ABANDONED/.test(name);
  const doubt = `${matchupName(teams)} was called off. Mark it void, or give it a new time`;
  return { report, ...(calledOff && { doubt }) };
}

const mayDraw = (league: Competition) =>
  league === 'nfl' || COMPETITIONS[league].sport === 'soccer';

const eventName = z.union([
  z.object({ name: label(200) }).transform(({ name }) => name),
  event.pick({ id: true }).transform(({ id }) => `Game ${id}`),
]);

/** A malformed event becomes a doubt, and the rest are read. Throws if every event is malformed. */
export function readScoreboard(league: Competition, reply: unknown) {
  const { events } = parseReply(z.object({ events: z.array(z.unknown()).max(2000) }), reply);
  const games = events.map((sent) => event.safeParse(sent).data);
  if (games.length > 0 && !games.some(Boolean))
    throw new UnreadableReply('none of its games was understood');
  const read = games.map((game, at): Reading => {
    if (game) return readEvent(league, game);
    const name = eventName.safeParse(events[at]).data ?? 'One game';
    return { doubt: `${name} was not understood, and is left as it was` };
  });
  return {
    reports: read.flatMap(({ report }) => report ?? []),
    doubts: read.flatMap(({ doubt }) => doubt ?? []),
  };
}
