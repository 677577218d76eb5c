import { useFormContext, useWatch, type FieldPath } from 'react-hook-form';
import { mechanicOf, setupOf } from '#domain/mechanics/registry.ts';
import type { PoolRound, ScoringRules } from '#domain/pool-types/pool-type.ts';
import { typeOf, type PoolTypeId } from '#domain/pool-types/registry.ts';
import type { PoolOptions } from '#domain/pools/options.ts';
import { isSpanless, NO_SPAN } from '#domain/pools/terms.ts';
import { spanOfLabel, type WeekSpan } from '#domain/pools/weeks.ts';
import { parseInstant, toLocalText } from '#domain/time/instants.ts';

/** Times are New York's wall clock, as the inputs hold them and as the server reads them. */
export interface GameValues {
  gameId: string;
  awayTeam: string;
  homeTeam: string;
  title: string | null;
  neutralSite: boolean;
  homeFirst: boolean;
  gameTime: string;
  pickDeadline: string;
  week: string;
  /** This is kept while the type has no numbered weeks, in case the creator changes back. */
  numberedWeek?: string | undefined;
  timeConfirmed: boolean;
  isTiebreaker: boolean;
  spread: number | null;
}

export interface SetupValues {
  pickDeadline: string;
  teams: object[];
}

export interface PoolValues extends PoolOptions {
  poolType: PoolTypeId;
  name: string;
  sport?: string;
  isPrivate: boolean;
  creatorGrades: boolean;
  reviewMinutes: number;
  copyOf?: string;
  week: string;
  lastWeek: string;
  sponsoredPool: boolean;
  sponsoredPrizeAmount: number;
  entryFee: number;
  maxParticipants: number;
  entryDeadline: string;
  tiebreakerQuestion: string;
  rebuyEnabled: boolean;
  rebuyDeadlineWeek: number;
  scoring: ScoringRules;
  games: GameValues[];
  setup: SetupValues | undefined;
  prizePlaces: number[];
  periodPercents: number[];
  rounds: PoolRound[];
  tournament: string | null;
  houseRules: string;
}

type Scheduled = Omit<
  GameValues,
  'isTiebreaker' | 'spread' | 'title' | 'neutralSite' | 'homeFirst'
> &
  Partial<GameValues>;

export const toGameValues = (game: Scheduled): GameValues => ({
  gameId: game.gameId,
  awayTeam: game.awayTeam,
  homeTeam: game.homeTeam,
  title: game.title ?? null,
  neutralSite: game.neutralSite ?? false,
  homeFirst: game.homeFirst ?? false,
  gameTime: toLocalText(game.gameTime),
  pickDeadline: toLocalText(game.pickDeadline),
  week: game.week,
  timeConfirmed: game.timeConfirmed,
  isTiebreaker: game.isTiebreaker ?? false,
  spread: game.spread ?? null,
});

/** A time that is half typed gives an invalid date, which is equal to no other. */
export function instantOf(typed: string): Date {
  const parsed = parseInstant(typed);
  return 'instant' in parsed ? parsed.instant : new Date(NaN);
}

/** The result is undefined for a type that has no setup. */
export function toSetupValues(
  pool: { poolType: string },
  board?: unknown,
): SetupValues | undefined {
  const { pickDeadline, teams = [] } = (board ?? {}) as Partial<SetupValues>;
  return setupOf(pool) && { pickDeadline: pickDeadline ? toLocalText(pickDeadline) : '', teams };
}

/** A setting that is off is not stored, but its field on the form needs a value. */
export function toScoringValues(
  pool: { poolType: string },
  chosen: ScoringRules = {},
): ScoringRules {
  const type = typeOf(pool);
  const { scoringDefaults, scoringWhenUnset } = mechanicOf(pool);
  return {
    ...scoringWhenUnset?.(type),
    ...scoringDefaults,
    ...type.scoringDefaults,
    ...chosen,
    ...type.scoring,
  };
}

/** Without rounds or a label of the type's own, a pool's games go by numbered weeks. */
export const hasNumberedWeeks = (values: Pick<PoolValues, 'poolType' | 'rounds'>) =>
  !typeOf(values).gameWeek && values.rounds.length === 0;

export function spanOf(
  values: Pick<PoolValues, 'poolType' | 'week' | 'lastWeek' | 'rounds'>,
): WeekSpan {
  if (isSpanless(values)) return NO_SPAN;
  const { firstWeek, lastWeek } = spanOfLabel(values.week);
  const usual = lastWeek ?? typeOf(values).defaultLastWeek ?? null;
  return { firstWeek, lastWeek: Number(values.lastWeek) || usual };
}

export const usePoolForm = () => useFormContext<PoolValues>();

export const usePoolValue = <Name extends FieldPath<PoolValues>>(name: Name) =>
  useWatch<PoolValues, Name>({ name });

export const usePoolValues = <const Names extends readonly FieldPath<PoolValues>[]>(names: Names) =>
  useWatch<PoolValues, Names>({ name: names });

export function toPayload({
  scoring,
  lastWeek,
  games,
  setup,
  isPrivate,
  creatorGrades,
  periodPercents,
  ...values
}: PoolValues) {
  return {
    ...values,
    ...scoring,
    visibility: isPrivate ? ('private' as const) : ('public' as const),
    resultsBy: creatorGrades ? ('creator' as const) : ('administrator' as const),
    periodPercents: periodPercents.length > 0 ? periodPercents : undefined,
    setup: setup && !values.tournament ? { ...setup } : undefined,
    lastWeek: lastWeek ? Number(lastWeek) : null,
    games: mechanicOf(values).usesGames ? games : [],
  };
}
