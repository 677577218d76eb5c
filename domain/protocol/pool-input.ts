import { z } from 'zod';
import { TOURNAMENT_KEY } from '../fixtures/tournaments.ts';
import { MECHANIC_TERMS, scoringFields } from '../mechanics/registry.ts';
import { SQUARES } from '../mechanics/squares/periods.ts';
import { MAX_PLACES, withoutUnpaidTail } from '../money/prizes.ts';
import { MAX_AMOUNT_SATS, MAX_ENTRY_FEE_SATS } from '../money/sats.ts';
import { POOL_TYPE_IDS } from '../pool-types/registry.ts';
import { MAX_SPREAD } from '../pools/lines.ts';
import {
  MAX_DROPPED_WEEKS,
  MAX_ENTRIES_PER_USER,
  MAX_HOUSE_RULES,
  MAX_LIVES,
  type PoolOption,
} from '../pools/options.ts';
import { MAX_REVIEW_MINUTES, RESULTS_BY } from '../pools/review.ts';
import { MAX_MULTIPLIER, MAX_ROUNDS } from '../pools/rounds.ts';
import { WEEK_LOCK_FORM } from '../pools/week-lock.ts';
import { MAX_WEEK } from '../pools/weeks.ts';
import {
  blankable,
  id,
  instant,
  keepPicks,
  label,
  ownId,
  plainText,
  week,
  weekLabel,
  wholeNumber,
} from './fields.ts';
import { VISIBILITIES } from './pool-views.ts';

export const MAX_GAMES = 5000;

const spread = z
  .number()
  .refine((line) => Math.abs(line) <= MAX_SPREAD && Number.isInteger(line * 2), {
    error: `A line is a whole or half number of points, up to ${MAX_SPREAD}`,
  });

const gameInput = z.object({
  id: blankable(id),
  gameId: label(100, { required: 'Game ID required' }),
  homeTeam: label(100, { required: 'Home team required' }),
  awayTeam: label(100, { required: 'Away team required' }),
  gameTime: instant('Game time required'),
  pickDeadline: instant('Pick deadline required'),
  week: blankable(week),
  title: blankable(label(100, { optional: true })).describe(
    "The game's own name, such as a bowl's",
  ),
  neutralSite: z.boolean().optional().describe('Shown as "A vs B"'),
  homeFirst: z.boolean().optional().describe('Shown as "Home – Away". Always so in a soccer pool'),
  timeConfirmed: z.boolean().optional().describe('False while the kickoff is a placeholder'),
  spread: blankable(spread).describe(
    "The home team's line, such as -3.5, in a pool against the spread",
  ),
  isTiebreaker: z.boolean().nullish(),
  tiebreakerQuestion: blankable(label(200, { optional: true })),
});

export type GameInput = z.output<typeof gameInput>;

// The real bounds differ between creating and editing, and are in `pools/term-faults.ts`.
const count = wholeNumber(-MAX_AMOUNT_SATS, MAX_AMOUNT_SATS);

const optionFields = {
  free: z.boolean().optional().describe('No entry fee, no prize and no creation fee'),
  entriesPerUser: wholeNumber(1, SQUARES)
    .optional()
    .describe(`Up to ${MAX_ENTRIES_PER_USER}, or ${SQUARES} in squares`),
  weeklyPrizePercent: wholeNumber(0, 100)
    .optional()
    .describe('The share of the pot that the weeks divide equally'),
  weeklyTiebreaker: z
    .boolean()
    .optional()
    .describe("A level week goes to the nearest guess at its last game's total points"),
  dropWorstWeeks: wholeNumber(0, MAX_DROPPED_WEEKS).optional(),
  autoPickWeeks: wholeNumber(0, MAX_WEEK)
    .optional()
    .describe('In how many weeks an entry may be picked for'),
  lives: wholeNumber(1, MAX_LIVES).optional().describe('Survivor only'),
  weekLock: blankable(
    z.string().regex(WEEK_LOCK_FORM, 'The weekly lock is a day and a time, such as Sunday 13:00'),
  ).describe('The rest of each week locks at this time in New York, such as "Sunday 13:00"'),
} satisfies Record<PoolOption, z.ZodType>;

const roundInput = z.object({
  name: week,
  multiplier: wholeNumber(1, MAX_MULTIPLIER).default(1),
  games: wholeNumber(1, MAX_GAMES)
    .nullable()
    .default(null)
    .describe('How many it has in all, if known'),
});

export const tournamentKey = z
  .string()
  .regex(TOURNAMENT_KEY, 'A tournament is named with the year of its final, as in nfl-2027');

const poolFields = z.object({
  name: label(100, { required: 'Pool name is required', tooLong: 'Pool name too long' }),
  sport: label(100, { required: 'Sport is required' }).optional(),
  poolType: z.enum(POOL_TYPE_IDS).optional(),
  visibility: z.enum(VISIBILITIES).optional(),
  resultsBy: z.enum(RESULTS_BY).optional().describe('Whether the creator may enter results too'),
  reviewMinutes: wholeNumber(0, MAX_REVIEW_MINUTES)
    .optional()
    .describe("A longer review window than the site's"),
  entryFee: wholeNumber(0, MAX_ENTRY_FEE_SATS, { max: 'Entry fee too high' })
    .optional()
    .describe('Required, unless the pool is free'),
  maxParticipants: count.optional().describe('Required, except in squares, which always has 100'),
  week: weekLabel.optional(),
  lastWeek: blankable(wholeNumber(1, MAX_WEEK)),
  prizeDistribution: z
    .object({ first: count, second: count.default(0), third: count.default(0) })
    .optional(),
  prizePlaces: z
    .array(count)
    .max(MAX_PLACES, `At most ${MAX_PLACES} places can be paid`)
    .overwrite(withoutUnpaidTail)
    .optional()
    .describe('Whole percentages that total 100, in place of `prizeDistribution`'),
  periodPercents: z
    .array(wholeNumber(0, 100))
    .refine(
      ({ length }) => length === 0 || length === 4,
      'Give a share for each of the four periods',
    )
    .optional()
    .describe('In squares: the first quarter, half time, the third quarter and the final'),
  rounds: z
    .array(roundInput)
    .max(MAX_ROUNDS, `A pool can have at most ${MAX_ROUNDS} rounds`)
    .optional()
    .describe("In order. Each game's `week` is then a round's name"),
  tournament: blankable(tournamentKey).describe("Follow the site's field, in place of a `setup`"),
  firstPlacePercent: count.optional(),
  secondPlacePercent: count.optional(),
  thirdPlacePercent: count.optional(),
  sponsoredPool: z.boolean().optional(),
  sponsoredPrizeAmount: blankable(wholeNumber(0, MAX_AMOUNT_SATS)),
  entryDeadline: blankable(instant()),
  tiebreakerQuestion: blankable(label(200, { optional: true })),
  ...MECHANIC_TERMS.fields,
  ...optionFields,
  houseRules: blankable(plainText(MAX_HOUSE_RULES)).describe(
    'Plain text. It can change later, and each change is logged',
  ),
  games: z.array(gameInput).max(MAX_GAMES, 'A pool can have at most 5,000 games').optional(),
  setup: z.looseObject({}).optional().meta({
    description:
      'The `teams` or `questions` and the `pickDeadline`, for a type that is picked on one sheet. An NFL playoff pool takes its 14 seeds as `teams`',
  }),
  creatorId: ownId,
  userId: ownId,
  ...scoringFields,
});

export const poolCreation = poolFields.extend({
  copyOf: blankable(id).describe(
    'A pool of mine that this runs again. Its entrants are invited, and its staff, house rules and options carry over',
  ),
});
export type PoolCreation = z.output<typeof poolCreation>;

/** A field that is left out keeps its value. */
const poolChanges = poolFields.partial();
export type PoolChanges = z.output<typeof poolChanges>;

export const poolEdit = poolChanges.extend({
  base: poolChanges
    .optional()
    .describe(
      'What you saw of each field that you send. One that someone else has since changed is 409. ' +
        'With it, `games` and `setup` need hold only what you changed: a game is removed only if it is in `base.games` and not in `games`',
    ),
  keepPicks,
});
export type PoolEdit = z.output<typeof poolEdit>;
