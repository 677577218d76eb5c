import { MECHANIC_TERMS, mechanicOf, type MechanicTerms } from '../mechanics/registry.ts';
import { firstThree, withoutUnpaidTail } from '../money/prizes.ts';
import type { ScoringRules } from '../pool-types/pool-type.ts';
import { typeOf } from '../pool-types/registry.ts';
import type { PoolChanges } from '../protocol/pool-input.ts';
import { sameValue } from './merge.ts';
import { optionsOf, type PoolOptions } from './options.ts';
import type { ResultsBy } from './review.ts';
import { plannedWeeks } from './weekly.ts';
import { spanOfLabel, weekName, weekNumbersIn, type WeekSpan } from './weeks.ts';

/** The terms are everything about a pool that its creator chooses, apart from its games. */
export interface Terms extends WeekSpan, MechanicTerms, PoolOptions {
  name: string;
  sport: string;
  poolType: string;
  visibility: 'public' | 'private';
  resultsBy: ResultsBy;
  reviewMinutes: number;
  entryFee: number;
  sponsoredPrizeAmount: number;
  prizePlaces: number[];
  /** Each of these weeks or rounds has a prize. Their number divides the weekly share of the pot. */
  prizeWeeks: string[];
  houseRules: string | null;
  maxParticipants: number;
  week: string;
  entryDeadline: Date | null;
  tiebreakerQuestion: string | null;
  scoringRules: ScoringRules;
}

/** A field that was sent replaces the old value, even with null. */
const sentOr = <Value>(sent: Value | undefined, old: Value) => (sent === undefined ? old : sent);

/** A pool whose games all have labels, such as "Bowls", has no season of weeks to wait for. */
export const lastWeekOfSeason = (pool: { poolType: string }, games: readonly { week: string }[]) =>
  games.length > 0 && weekNumbersIn(games).length === 0 ? undefined : typeOf(pool).defaultLastWeek;

export function defaultLastWeek(
  pool: { poolType: string; week: string },
  games: readonly { week: string }[],
): number | null {
  const weeks = weekNumbersIn(games);
  const amongGames = weeks.length > 0 ? Math.max(...weeks) : null;
  return spanOfLabel(pool.week).lastWeek ?? lastWeekOfSeason(pool, games) ?? amongGames;
}

/** Unless its span was chosen, a pool starts with its first game and waits for no earlier week. */
export function defaultFirstWeek(
  { week }: { week: string },
  games: readonly { week: string }[],
): number | null {
  const { firstWeek, lastWeek } = spanOfLabel(week);
  const weeks = weekNumbersIn(games).filter((number) => number >= (firstWeek ?? 1));
  return lastWeek === null && weeks.length > 0 ? Math.min(...weeks) : firstWeek;
}

export const defaultSpan = (pool: Terms, games: readonly { week: string }[]): WeekSpan => ({
  firstWeek: defaultFirstWeek(pool, games),
  lastWeek: defaultLastWeek(pool, games),
});

/** A program that knows only three places may send them back unchanged, and loses no others. */
function readPlaces(input: PoolChanges, old: number[] = [100]) {
  if (input.prizePlaces) return input.prizePlaces;
  const held = firstThree(old);
  const { first, second, third } = input.prizeDistribution ?? {
    first: input.firstPlacePercent ?? held.first,
    second: input.secondPlacePercent ?? held.second,
    third: input.thirdPlacePercent ?? held.third,
  };
  const same = sameValue({ first, second, third }, held);
  return same ? old : withoutUnpaidTail([first, second, third]);
}

export const weeksOfTerms = (terms: Terms, games: readonly { week: string }[]) =>
  plannedWeeks(terms, games, mechanicOf(terms).rounds);

export const withPrizeWeeks = (terms: Terms, games: readonly { week: string }[]): Terms => ({
  ...terms,
  prizeWeeks: terms.weeklyPrizePercent > 0 ? weeksOfTerms(terms, games) : [],
});

function readScoring(input: PoolChanges, poolType: string, old?: Terms): ScoringRules {
  const { scoringDefaults, scoringFields } = mechanicOf({ poolType });
  const chosen = Object.entries(input).filter(
    ([field, value]) => field in scoringFields && value !== undefined,
  );
  return {
    ...(old?.poolType === poolType ? old.scoringRules : scoringDefaults),
    ...(Object.fromEntries(chosen) as ScoringRules),
    ...typeOf({ poolType }).scoring,
  };
}

function readTiebreaker(input: PoolChanges, old?: Terms): string | null {
  const onGame = input.games?.find((game) => game.isTiebreaker)?.tiebreakerQuestion ?? undefined;
  return sentOr(input.tiebreakerQuestion, onGame ?? old?.tiebreakerQuestion) || null;
}

/**
 * Lays a create or edit request over the old terms, if any, and fills in the defaults.
 * `lastWeek` is left null unless somebody chose it, since its default depends on the games.
 */
export function readTerms(input: PoolChanges, poolType: string, old?: Terms): Terms {
  const type = typeOf({ poolType });
  const week = input.week ?? old?.week ?? type.gameWeek ?? weekName(1);
  const { firstWeek } = spanOfLabel(week);
  const sponsored = input.sponsoredPool ?? (old?.sponsoredPrizeAmount ?? 0) > 0;
  const sponsoredPrize = sentOr(input.sponsoredPrizeAmount, old?.sponsoredPrizeAmount) ?? 0;
  const { usesTiebreaker } = mechanicOf({ poolType });
  return {
    name: input.name ?? old?.name ?? '',
    sport: old ? (input.sport ?? old.sport) : (type.sport ?? input.sport ?? type.name),
    poolType,
    visibility: input.visibility ?? old?.visibility ?? 'public',
    resultsBy: input.resultsBy ?? old?.resultsBy ?? 'administrator',
    reviewMinutes: input.reviewMinutes ?? old?.reviewMinutes ?? 0,
    entryFee: input.entryFee ?? old?.entryFee ?? 0,
    sponsoredPrizeAmount: sponsored ? sponsoredPrize : 0,
    prizePlaces: readPlaces(input, old?.prizePlaces),
    prizeWeeks: old?.prizeWeeks ?? [],
    houseRules: sentOr(input.houseRules, old?.houseRules) || null,
    ...optionsOf(input, old),
    maxParticipants: input.maxParticipants ?? old?.maxParticipants ?? 0,
    week,
    firstWeek,
    lastWeek: input.lastWeek ?? null,
    entryDeadline: sentOr(input.entryDeadline, old?.entryDeadline) ?? null,
    tiebreakerQuestion: type.tiebreaker ?? (usesTiebreaker ? readTiebreaker(input, old) : null),
    ...MECHANIC_TERMS.read(input, type, firstWeek, old),
    scoringRules: readScoring(input, poolType, old),
  };
}
