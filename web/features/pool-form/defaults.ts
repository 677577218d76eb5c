import { defaultRebuyWeek } from '#domain/mechanics/elimination/rebuy-terms.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { DEFAULT_POOL_TYPE, typeOf, type PoolTypeId } from '#domain/pool-types/registry.ts';
import { asMatchday } from '#domain/pools/matchdays.ts';
import { NO_OPTIONS, OPTIONS } from '#domain/pools/options.ts';
import { roundNamed } from '#domain/pools/rounds.ts';
import { hasOption } from '#domain/pools/term-faults.ts';
import { weekName, weekNumber } from '#domain/pools/weeks.ts';
import type { NflSchedule } from './nfl-schedule.ts';
import { toGameValues, toScoringValues, toSetupValues, type PoolValues } from './values.ts';

export const DEFAULT_ENTRY_FEE = 1000;

const USUAL_SIZE = 16;

/** These fields start afresh when the type changes. */
function defaultsOfType(poolType: PoolTypeId, { openWeeks }: NflSchedule) {
  const { league, gameWeek, rounds = [] } = typeOf({ poolType });
  const week = gameWeek ?? (league === 'nfl' ? openWeeks[0] : undefined) ?? weekName(1);
  return {
    poolType,
    week,
    lastWeek: '',
    rebuyEnabled: false,
    rebuyDeadlineWeek: defaultRebuyWeek(weekNumber(week)),
    scoring: toScoringValues({ poolType }),
    rounds,
    periodPercents: mechanicOf({ poolType }).periodPercents ?? [],
    tournament: null,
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
  maxParticipants: USUAL_SIZE,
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
  const { gameWeek, offersTiebreaker, homeFirst = false } = typeOf(values);
  const { seats } = mechanicOf(values);
  // Only squares have periods, and only there can the size be past the form's usual limit.
  const hadSquares = values.periodPercents.length > 0;
  return {
    ...values,
    ...fresh,
    ...Object.fromEntries(
      OPTIONS.filter((option) => !hasOption(values, option)).map((option) => [
        option,
        NO_OPTIONS[option],
      ]),
    ),
    ...(hadSquares && { maxParticipants: USUAL_SIZE, entriesPerUser: 1 }),
    ...(seats && { maxParticipants: seats, entriesPerUser: seats }),
    tiebreakerQuestion: offersTiebreaker ? values.tiebreakerQuestion : '',
    games: values.games.map((game) => {
      const numberedWeek = weekNumber(game.week) === null ? game.numberedWeek : game.week;
      const matchday =
        numberedWeek && typeOf(values).hasMatchdays && asMatchday(typeOf(values), numberedWeek);
      const round = (roundNamed(fresh, game.week) ?? fresh.rounds[0])?.name;
      return {
        ...game,
        homeFirst,
        numberedWeek,
        week: round ?? matchday ?? gameWeek ?? numberedWeek ?? fresh.week,
      };
    }),
  };
}
