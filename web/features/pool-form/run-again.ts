import { defaultRebuyWeek } from '#domain/mechanics/elimination/rebuy-terms.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { DISPUTE_MINUTES } from '#domain/pools/review.ts';
import { NFL_WEEKS, weekName, weekNumber } from '#domain/pools/weeks.ts';
import { valuesOf, type StoredPool } from './edit-values.ts';
import type { NflSchedule } from './nfl-schedule.ts';
import { toGameValues, toSetupValues, type PoolValues } from './values.ts';

/** The new pool gets as many open weeks as the old one had, or all if that ran to the end. */
function weeksAfter({ pool }: StoredPool, { openWeeks }: NflSchedule) {
  const [first, last] = [pool.firstWeek ?? 1, pool.lastWeek ?? pool.firstWeek ?? 1];
  if (last >= NFL_WEEKS) return openWeeks;
  const later = openWeeks.filter((week) => (weekNumber(week) ?? 0) > last);
  return later.slice(0, last - first + 1);
}

export function runAgainValues(original: StoredPool, schedule: NflSchedule): PoolValues {
  const { pool } = original;
  const weeks = typeOf(pool).league === 'nfl' ? weeksAfter(original, schedule) : [];
  const following =
    pool.lastWeek && pool.lastWeek < NFL_WEEKS ? weekName(pool.lastWeek + 1) : pool.week;
  const week = weeks[0] ?? following;
  const firstWeek = weekNumber(week);
  const rebuyWeeks = pool.rebuyDeadlineWeek - (pool.firstWeek ?? 1);
  return {
    ...valuesOf(original),
    copyOf: pool.id,
    reviewMinutes: pool.reviewMinutes || (pool.resultsBy === 'creator' ? DISPUTE_MINUTES : 0),
    name: firstWeek ? pool.name.replace(/\bWeek \d+\b/i, week) : pool.name,
    week,
    lastWeek: String(weekNumber(weeks.at(-1) ?? '') ?? ''),
    rebuyDeadlineWeek: firstWeek
      ? Math.min(NFL_WEEKS, firstWeek + Math.max(0, rebuyWeeks))
      : defaultRebuyWeek(null),
    entryDeadline: '',
    games: schedule.games.filter((game) => weeks.includes(game.week)).map(toGameValues),
    setup: toSetupValues(pool),
  };
}
