import { defaultRebuyWeek } from '#domain/mechanics/elimination/rebuy-terms.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { DEFAULT_POOL_TYPE, typeOf, type PoolTypeId } from '#domain/pool-types/registry.ts';
import { NO_OPTIONS, OPTIONS } from '#domain/pools/options.ts';
import { hasOption } from '#domain/pools/term-faults.ts';
import { weekName, weekNumber } from '#domain/pools/weeks.ts';
import type { NflSchedule } from './nfl-schedule.ts';
import { toGameValues, toSetupValues, type PoolValues } from './values.ts';

export const DEFAULT_ENTRY_FEE = 1000;

/** These fields start afresh when the type changes. */
function defaultsOfType(poolType: PoolTypeId, { openWeeks }: NflSchedule) {
  const { league, gameWeek, scoring } = typeOf({ poolType });
  const week = (league === 'nfl' ? openWeeks[0] : gameWeek) ?? weekName(1);
  return {
    poolType,
    week,
    lastWeek: '',
    rebuyEnabled: false,
    rebuyDeadlineWeek: defaultRebuyWeek(weekNumber(week)),
    scoring: { ...mechanicOf({ poolType }).scoringDefaults, ...scoring },
    setup: toSetupValues({ poolType }),
  };
}

/** Survivor starts with games, since without them a pick could be changed after the game. */
export function startingGames(poolType: PoolTypeId, { games, openWeeks }: NflSchedule) {
  if (typeOf({ poolType }).mechanic !== 'elimination') return [];
  return games.filter(({ week }) => openWeeks.includes(week)).map(toGameValues);
}

export const blankPool = (schedule: NflSchedule): PoolValues => ({
  ...defaultsOfType(DEFAULT_POOL_TYPE, schedule),
  name: '',
  isPrivate: false,
  creatorGrades: false,
  reviewMinutes: 0,
  sponsoredPool: false,
  sponsoredPrizeAmount: 1000,
  entryFee: DEFAULT_ENTRY_FEE,
  maxParticipants: 16,
  entryDeadline: '',
  tiebreakerQuestion: '',
  games: [],
  prizePlaces: [100, 0, 0],
  houseRules: '',
  ...NO_OPTIONS,
});

/** What was typed is kept, as far as the new type has a place for it. */
export function withTypeDefaults(values: PoolValues, schedule: NflSchedule): PoolValues {
  const fresh = defaultsOfType(values.poolType, schedule);
  const { gameWeek, offersTiebreaker } = typeOf(values);
  return {
    ...values,
    ...fresh,
    ...Object.fromEntries(
      OPTIONS.filter((option) => !hasOption(values, option)).map((option) => [
        option,
        NO_OPTIONS[option],
      ]),
    ),
    tiebreakerQuestion: offersTiebreaker ? values.tiebreakerQuestion : '',
    games: values.games.map((game) => {
      const numberedWeek = weekNumber(game.week) === null ? game.numberedWeek : game.week;
      return { ...game, numberedWeek, week: gameWeek ?? numberedWeek ?? fresh.week };
    }),
  };
}
