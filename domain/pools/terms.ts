import { MECHANIC_TERMS, mechanicOf, type MechanicTerms } from '../mechanics/registry.ts';
import { earlyPrizePeriods } from '../mechanics/squares/periods.ts';
import { firstThree, withoutUnpaidTail } from '../money/prizes.ts';
import type { PoolRound, ScoringRules } from '../pool-types/pool-type.ts';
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
  rounds: PoolRound[];
  /** A squares pool splits its pot over the game's periods by these. Any other pool has none. */
  periodPercents: number[];
  /** The pool takes its teams, games and results from the site's tournament with this key. */
  tournament: string | null;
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

export const NO_SPAN: WeekSpan = { firstWeek: null, lastWeek: null };

/** Rounds say for themselves when a pool starts and ends, and so does a single game. */
export const isSpanless = (pool: Pick<Terms, 'poolType' | 'rounds'>) =>
  pool.rounds.length > 0 || mechanicOf(pool).seats !== undefined;

export const defaultSpan = (
  pool: Pick<Terms, 'poolType' | 'rounds' | 'week'>,
  games: readonly { week: string }[],
): WeekSpan =>
  isSpanless(pool)
    ? NO_SPAN
    : { firstWeek: defaultFirstWeek(pool, games), lastWeek: defaultLastWeek(pool, games) };

/** A round whose size is not known is whole with one game. */
export const roundsOf = (pool: Pick<Terms, 'poolType' | 'rounds'>) =>
  pool.rounds.length > 0
    ? pool.rounds.map(({ name, games }) => ({ name, size: games ?? 1 }))
    : mechanicOf(pool).rounds;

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
  plannedWeeks(terms, games, roundsOf(terms));

export const withPrizeWeeks = (terms: Terms, games: readonly { week: string }[]): Terms => ({
  ...terms,
  prizeWeeks: terms.weeklyPrizePercent > 0 ? weeksOfTerms(terms, games) : earlyPrizePeriods(terms),
});

function readScoring(input: PoolChanges, poolType: string, old?: Terms): ScoringRules {
  const { scoringDefaults, scoringFields } = mechanicOf({ poolType });
  const type = typeOf({ poolType });
  const chosen = Object.entries(input).filter(
    ([field, value]) => field in scoringFields && value !== undefined,
  );
  const rules = {
    ...(old?.poolType === poolType
      ? old.scoringRules
      : { ...scoringDefaults, ...type.scoringDefaults }),
    ...(Object.fromEntries(chosen) as ScoringRules),
    ...type.scoring,
  };
  // A setting that has no default is stored only while it is on, so turning it off changes nothing.
  return Object.fromEntries(
    Object.entries(rules).filter(([field, value]) => value || field in scoringDefaults),
  );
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
  const { usesTiebreaker, seats, periodPercents = [] } = mechanicOf({ poolType });
  // What belongs to one type does not carry over to another.
  const alike = old?.poolType === poolType ? old : undefined;
  const rounds = input.rounds ?? alike?.rounds ?? type.rounds ?? [];
  const week = input.week ?? old?.week ?? type.gameWeek ?? rounds[0]?.name ?? weekName(1);
  const { firstWeek, lastWeek } = isSpanless({ poolType, rounds })
    ? NO_SPAN
    : { ...spanOfLabel(week), lastWeek: input.lastWeek ?? null };
  const sponsored = input.sponsoredPool ?? (old?.sponsoredPrizeAmount ?? 0) > 0;
  const sponsoredPrize = sentOr(input.sponsoredPrizeAmount, old?.sponsoredPrizeAmount) ?? 0;

  return {
    name: input.name ?? old?.name ?? '',
    sport: old ? (input.sport ?? old.sport) : (type.sport ?? input.sport ?? type.name),
    poolType,
    visibility: input.visibility ?? old?.visibility ?? 'public',
    resultsBy: input.resultsBy ?? old?.resultsBy ?? 'administrator',
    reviewMinutes: input.reviewMinutes ?? old?.reviewMinutes ?? 0,
    entryFee: input.entryFee ?? old?.entryFee ?? 0,
    sponsoredPrizeAmount: sponsored ? sponsoredPrize : 0,
    prizePlaces: seats ? [100] : readPlaces(input, old?.prizePlaces),
    rounds,
    periodPercents: input.periodPercents ?? alike?.periodPercents ?? periodPercents,
    tournament: sentOr(input.tournament, alike?.tournament) ?? null,
    prizeWeeks: old?.prizeWeeks ?? [],
    houseRules: sentOr(input.houseRules, old?.houseRules) || null,
    ...optionsOf(input, old, { entriesPerUser: seats }),
    maxParticipants: seats ?? input.maxParticipants ?? old?.maxParticipants ?? 0,
    week,
    firstWeek,
    lastWeek,
    entryDeadline: sentOr(input.entryDeadline, old?.entryDeadline) ?? null,
    tiebreakerQuestion: type.tiebreaker ?? (usesTiebreaker ? readTiebreaker(input, old) : null),
    ...MECHANIC_TERMS.read(input, type, firstWeek, old),
    scoringRules: readScoring(input, poolType, old),
  };
}
