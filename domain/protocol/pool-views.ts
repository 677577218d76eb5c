import { z } from 'zod';
import { WEEKLY_PRIZE_STATUSES } from '../money/weekly-prizes.ts';
import { GAME_STATUSES, OUTCOMES, RESULT_SOURCES } from '../pools/games.ts';
import { RESULTS_BY } from '../pools/review.ts';
import { POOL_STATUSES } from '../pools/status.ts';
import { NEEDS } from '../pools/waits.ts';
import { isoTime, timedText } from './fields.ts';

export const VISIBILITIES = ['public', 'private'] as const;

const waitView = z
  .object({
    need: z.enum(NEEDS),
    by: z
      .enum(['creator', 'administrator', 'entrants'])
      .nullable()
      .describe('Who must act. Null when only time must pass'),
    week: z.string().nullable(),
    message: z.string().describe('What is needed and from whom, in whole sentences'),
    until: isoTime.nullable().describe('When the pool stops waiting for it, if that is known'),
    thereafter: z.string().nullable().describe('What happens then, as in "Prizes are paid"'),
  })
  .meta({ id: 'Wait' });

export type WaitView = z.output<typeof waitView>;

const weeklyPrizeView = z.object({
  week: z.string(),
  status: z.enum(WEEKLY_PRIZE_STATUSES).describe("An unwon prize stays in the season's pot"),
  sats: z.int().describe('What was paid, or what would be on the receipts so far'),
  paysAt: isoTime.nullable().describe('When its review window ends'),
});

export const poolView = z
  .object({
    id: z.string(),
    version: z.int().describe('Rises with every change'),
    name: z.string(),
    sport: z.string(),
    poolType: z.string(),
    type: z.string().describe("The pool type's name"),
    summary: z.string().describe('How it is played, in a sentence or two'),
    status: z.enum(POOL_STATUSES),
    visibility: z.enum(VISIBILITIES),
    resultsBy: z.enum(RESULTS_BY),
    reviewMinutes: z.int().describe("The review window it asked for. The site's applies if longer"),
    disputed: z.boolean().describe('True while a dispute holds the payout'),
    seasonId: z.string().nullable().describe('Shared by a pool and its copies'),
    creatorId: z.string(),
    creatorName: z.string(),
    creationFee: z.int(),
    entryFee: z.int(),
    prizePool: z.int().describe('Sats received: entries, rebuys and the sponsored prize'),
    sponsoredPool: z.boolean(),
    sponsoredPrizeAmount: z.int(),
    prizeDistribution: z
      .object({ first: z.int(), second: z.int(), third: z.int() })
      .describe('The first three of `prizePlaces`'),
    prizePlaces: z.array(z.int()),
    seasonPrize: z.int().describe('The sats that the places share, after the weekly prizes'),
    weeklyPrizes: z.array(weeklyPrizeView),
    periodPercents: z.array(z.int()).describe('Empty, except in squares'),
    rounds: z.array(z.object({ name: z.string(), multiplier: z.int(), games: z.int().nullable() })),
    tournament: z.string().nullable().describe("The site's tournament that it follows, if any"),
    free: z.boolean(),
    entriesPerUser: z.int(),
    weeklyPrizePercent: z.int(),
    weeklyTiebreaker: z.boolean(),
    dropWorstWeeks: z.int(),
    autoPickWeeks: z.int(),
    lives: z.int(),
    weekLock: z.string().nullable(),
    houseRules: z.string().nullable(),
    coCommissioners: z.array(z.object({ userId: z.string(), username: z.string() })),
    openGifts: z.int().describe('How many gift seats are paid for and unclaimed'),
    currentParticipants: z.int(),
    maxParticipants: z.int(),
    week: z.string(),
    firstWeek: z.int().nullable(),
    lastWeek: z.int().nullable(),
    entryDeadline: isoTime.nullable(),
    joinClosesAt: isoTime.nullable(),
    joinable: z.boolean(),
    startDate: isoTime.nullable().describe('The first lock'),
    nextLockAt: isoTime.nullable(),
    lockedThrough: isoTime.nullable().describe('Picks that lock up to this moment are revealed'),
    tiebreakerQuestion: z.string().nullable(),
    tiebreakerAnswer: z.int().nullable(),
    awaitingTiebreaker: z.boolean().describe('Play is over, but the answer would change a prize'),
    rebuyEnabled: z.boolean(),
    rebuyDeadlineWeek: z.int(),
    scoringRules: z.record(z.string(), z.union([z.number(), z.boolean(), z.array(z.int())])),
    live: z.boolean().describe('True while one of its games is in progress'),
    adminPlaying: z.boolean(),
    settlesAt: isoTime.nullable().describe('When the review window ends'),
    waitingFor: z.array(waitView).describe('What it needs next. Empty once it has ended'),
    winnerId: z.string().nullable(),
    createdAt: isoTime,
  })
  .meta({ id: 'Pool' });

export type PoolView = z.output<typeof poolView>;

export const gameView = z
  .object({
    id: z.string(),
    poolId: z.string(),
    gameId: z.string(),
    week: z.string(),
    homeTeam: z.string(),
    awayTeam: z.string(),
    title: z.string().nullable().describe("The game's own name, such as a bowl's"),
    neutralSite: z.boolean(),
    homeFirst: z.boolean().describe('Whether its fans name the home team first'),
    gameTime: isoTime,
    pickDeadline: isoTime,
    locksAt: isoTime.nullable().describe('Null while postponed with no new time'),
    timeConfirmed: z.boolean(),
    status: z.enum(GAME_STATUSES),
    outcome: z.enum(OUTCOMES).nullable(),
    result: z.string().describe('The winning team, draw, void or pending'),
    homeScore: z.int().nullable(),
    awayScore: z.int().nullable(),
    spread: z.number().nullable().describe("The home team's line, once it is published"),
    fixtureId: z.string().nullable().describe('The real fixture that it follows, if any'),
    resultSource: z.enum(RESULT_SOURCES).nullable(),
    isTiebreaker: z.boolean(),
    isWeekTiebreaker: z.boolean().describe('Its total points answer the weekly tiebreaker'),
    tiebreakerQuestion: z.string().nullable(),
    tiebreakerAnswer: z.int().nullable(),
  })
  .meta({ id: 'Game' });

export type GameView = z.output<typeof gameView>;

export const namedEntry = z.object({
  entryId: z.string(),
  userId: z.string(),
  username: z.string(),
  teamName: z.string().nullable(),
});

export const standingView = z
  .object({
    rank: z.int(),
    ...namedEntry.shape,
    score: z.number(),
    maxScore: z.number().nullable().describe('The most points still possible, where that is known'),
    eliminated: z.boolean(),
    eliminatedWeek: z.int().nullable(),
    tiebreakerMiss: z
      .int()
      .optional()
      .describe("In a week's table, how far its guess was from the answer"),
    livesLeft: z.int().optional().describe('Only in a pool that gives several lives'),
    projectedPrize: z.int().describe("What this row wins of this table's prize if nothing changes"),
    prize: z
      .int()
      .describe("What it has been paid: in a week's table for that week, otherwise in all"),
  })
  .meta({ id: 'Standing' });

export type StandingView = z.output<typeof standingView>;

export const leaderboardView = z.object({
  version: z.int().describe('Rises whenever any row changes'),
  entries: z.array(standingView),
  total: z.int(),
  alive: z.int(),
  lastOut: z.array(standingView).describe('The ten highest of those who are eliminated'),
  leaders: z.int().describe('How many are ranked first'),
});

export type LeaderboardView = z.output<typeof leaderboardView>;

export const participantView = z
  .object({
    id: z.string(),
    poolId: z.string(),
    userId: z.string(),
    user: z.object({ id: z.string(), username: z.string() }),
    teamName: z.string().nullable(),
    paid: z.boolean(),
    currentScore: z.string(),
    eliminated: z.boolean(),
    eliminatedWeek: z.int().nullable(),
    rebuyUsed: z.boolean(),
    rebuyWeek: z.int().nullable(),
    joinedAt: isoTime,
  })
  .meta({ id: 'Participant' });

export type ParticipantView = z.output<typeof participantView>;

const LOG_KINDS = [
  'edit',
  'result',
  'correction',
  'payout',
  'cancellation',
  'seat',
  'dispute',
  'staff',
  'nudge',
] as const;
export type LogKind = (typeof LOG_KINDS)[number];

export const logLineView = z
  .object({
    id: z.int(),
    kind: z.enum(LOG_KINDS),
    actor: z.string().nullable().describe('A username; null for the site itself'),
    message: z.string(),
    timed: timedText,
    createdAt: isoTime,
  })
  .meta({ id: 'LogLine' });

export type LogLineView = z.output<typeof logLineView>;
