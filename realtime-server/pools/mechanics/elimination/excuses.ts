import type { Run } from '#domain/mechanics/elimination/play-season.ts';
import { closedWeeks, type Season } from '#domain/mechanics/elimination/season.ts';
import { gradersOf } from '#domain/pools/policy.ts';
import { conflict } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { EntryRunner, LoadedSurvivor } from './board.ts';
import { ClosedWeek } from './entities.ts';

/**
 * Someone whom a correction brings back is excused the weeks that closed while they were out.
 * The weeks that had closed before are noted as they go out, or a result that was entered wrongly
 * and put right at once would wipe out every later loss. Returns whether anyone was excused.
 */
export function reviewExcuses(
  tx: Tx,
  loaded: LoadedSurvivor,
  runners: EntryRunner[],
  runs: ReadonlyMap<unknown, Run>,
  season: Season,
) {
  let anyExcused = false;
  for (const runner of runners) {
    const was = runner.entry.eliminatedWeek ?? Infinity;
    const is = runs.get(runner)?.eliminatedWeek ?? Infinity;
    if (is === was) continue;
    const restored = is > was;
    // A creator could otherwise sit out the season behind a loss of their own making.
    if (restored && gradersOf(loaded.pool).includes(runner.entry.userId)) continue;
    for (const week of closedWeeks(runner, Math.min(was, is), season)) {
      if (runner.excused.has(week) || runner.answerable.has(week)) continue;
      if (!restored && week > was) continue;
      if (restored && loaded.byCreator)
        throw conflict(
          'result_ruled',
          'That would excuse someone weeks that have locked, so an administrator must correct it',
        );
      (restored ? runner.excused : runner.answerable).add(week);
      tx.em.create(ClosedWeek, { participantId: runner.entry.id, week, excused: restored });
      anyExcused ||= restored;
    }
  }
  return anyExcused;
}
