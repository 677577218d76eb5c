import { nextTournament } from '#domain/fixtures/tournaments.ts';
import { defaultRebuyWeek } from '#domain/mechanics/elimination/rebuy-terms.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { matchdayName, matchdayNumber } from '#domain/pools/matchdays.ts';
import { DISPUTE_MINUTES } from '#domain/pools/review.ts';
import { NFL_WEEKS, weekName, weekNumber } from '#domain/pools/weeks.ts';
import { valuesOf, type StoredPool } from './edit-values.ts';
import type { NflSchedule } from './nfl-schedule.ts';
import { hasNumberedWeeks, toGameValues, toSetupValues, type PoolValues } from './values.ts';

/** The new pool gets as many open weeks as the old one had, or all if that ran to the end. */
function weeksAfter({ pool }: StoredPool, { openWeeks }: NflSchedule) {
  const [first, last] = [pool.firstWeek ?? 1, pool.lastWeek ?? pool.firstWeek ?? 1];
  if (last >= NFL_WEEKS) return openWeeks;
  const later = openWeeks.filter((week) => (weekNumber(week) ?? 0) > last);
  return later.slice(0, last - first + 1);
}

/** A name that says which matchday it is for moves on to the next. */
function afterLastMatchday({ pool, games }: StoredPool) {
  const last = Math.max(0, ...games.map(({ week }) => matchdayNumber(week) ?? 0));
  return last > 0 ? pool.name.replace(/\bMatchday \d+\b/i, matchdayName(last + 1)) : pool.name;
}

export function runAgainValues(original: StoredPool, schedule: NflSchedule, now: Date): PoolValues {
  const { pool } = original;
  const weeks =
    typeOf(pool).league === 'nfl' && hasNumberedWeeks(valuesOf(original))
      ? weeksAfter(original, schedule)
      : [];
  const following =
    pool.lastWeek && pool.lastWeek < NFL_WEEKS ? weekName(pool.lastWeek + 1) : pool.week;
  const week = weeks[0] ?? following;
  const firstWeek = weekNumber(week);
  const kind = typeOf(pool).tournament;
  const rebuyWeeks = pool.rebuyDeadlineWeek - (pool.firstWeek ?? 1);
  return {
    ...valuesOf(original),
    copyOf: pool.id,
    reviewMinutes: pool.reviewMinutes || (pool.resultsBy === 'creator' ? DISPUTE_MINUTES : 0),
    name: firstWeek ? pool.name.replace(/\bWeek \d+\b/i, week) : afterLastMatchday(original),
    week,
    lastWeek: String(weekNumber(weeks.at(-1) ?? '') ?? ''),
    rebuyDeadlineWeek: firstWeek
      ? Math.min(NFL_WEEKS, firstWeek + Math.max(0, rebuyWeeks))
      : defaultRebuyWeek(null),
    entryDeadline: '',
    games: schedule.games.filter((game) => weeks.includes(game.week)).map(toGameValues),
    setup: toSetupValues(pool),
    tournament:
      kind && pool.tournament && nextTournament(kind, now) !== pool.tournament
        ? nextTournament(kind, now)
        : null,
  };
}
