import { mechanicOf, setupOf } from '../mechanics/registry.ts';
import { typeOf } from '../pool-types/registry.ts';
import { invalidFields, type FieldErrors } from '../problem.ts';
import type { PoolCreation } from '../protocol/pool-input.ts';
import { formatTime } from '../time/display.ts';
import { countingGames, scheduledLock } from './games.ts';
import { joiningClosesAt } from './joining.ts';
import { repeatedGameFaults } from './repeated-games.ts';
import {
  linkGame,
  readSchedule,
  scheduleFaults,
  withoutRepeats,
  withTiebreaker,
  type FixtureOf,
  type ScheduledGame,
} from './schedule.ts';
import { optionFaults, termFaults } from './term-faults.ts';
import { defaultSpan, readTerms, withPrizeWeeks, type Terms } from './terms.ts';
import { withWeekMarks } from './week-marks.ts';

interface PoolPlan {
  terms: Terms;
  games: ScheduledGame[];
}

export function unjoinableFaults({ terms, games }: PoolPlan, now: Date): FieldErrors {
  const slots = countingGames(terms, games).map((game) => ({ locksAt: scheduledLock(game) }));
  const closesAt = joiningClosesAt(terms.entryDeadline, slots, mechanicOf(terms).joiningEnds);
  if (!closesAt || closesAt > now) return {};
  const when = formatTime(closesAt);
  return closesAt === terms.entryDeadline
    ? { entryDeadline: `Nobody could join: the entry deadline passed on ${when}` }
    : { games: `Nobody could join: picks locked on ${when}. Use games that have not started` };
}

/** Checks a request to create a pool. The form and the server both run it. */
export function planNewPool(
  input: PoolCreation,
  context: {
    poolType: string;
    maxPoolSize: number;
    practice: boolean;
    now: Date;
    fixtureOf?: FixtureOf;
  },
): PoolPlan {
  const chosen = readTerms(input, context.poolType);
  const schedule = readSchedule(
    chosen,
    (input.games ?? []).map((game) => linkGame(game, context.fixtureOf)),
  );
  const spanned = chosen.lastWeek ? chosen : { ...chosen, ...defaultSpan(chosen, schedule) };
  const terms = withPrizeWeeks(spanned, schedule);
  const games = withWeekMarks(terms, withTiebreaker(terms, withoutRepeats(schedule)));
  const plan = { terms, games };

  const sponsored = input.sponsoredPool ?? false;
  const faults = {
    ...termFaults(terms, {
      form: 'create',
      maxPoolSize: context.maxPoolSize,
      sponsored,
      listsPlaces: input.prizePlaces !== undefined,
    }),
    ...(input.entryFee === undefined && !terms.free && { entryFee: 'The entry fee is required' }),
    ...(input.maxParticipants === undefined &&
      !mechanicOf(terms).seats && { maxParticipants: 'The max participants is required' }),
    ...unjoinableFaults(plan, context.now),
    ...repeatedGameFaults(schedule, { league: typeOf(terms).league }),
    ...scheduleFaults(terms, schedule, context),
    ...optionFaults(terms, schedule),
  };
  if (Object.keys(faults).length > 0) throw invalidFields(faults);
  if (input.setup) setupOf(terms)?.check(input.setup, context.now);
  return plan;
}
