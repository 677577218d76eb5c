import { groupBy } from '../collections.ts';
import { typeOf } from '../pool-types/registry.ts';
import { conflictAt } from '../problem.ts';
import { DAY, HOUR } from '../time/display.ts';
import { matchupName, scheduledLock } from './games.ts';
import { sameMatchup, type ScheduledGame, type StoredGame } from './schedule.ts';
import type { EditContext } from './slot-edits.ts';
import { earliest, isOpen } from './slots.ts';
import type { Terms } from './terms.ts';
import { weekTiebreakerIn } from './week-marks.ts';

const PRIZE_WEEK_NOTICE_HOURS = 12;

interface Context extends EditContext {
  pool: EditContext['pool'] & Terms;
  games: readonly StoredGame[];
}

function whyRefused(
  week: string,
  old: StoredGame[],
  next: ScheduledGame[],
  { pool, now }: Context,
) {
  const [began, begins] = [old, next].map((games) => earliest(games.map(scheduledLock)));
  const within = (instant: Date, span: number) => instant.getTime() - now.getTime() < span;

  // With less, one person could add or hurry a week, pick it alone overnight and take its prize.
  const sooner = begins && (!began || (begins < began && began > now));
  if (sooner && pool.prizeWeeks.includes(week) && within(begins, PRIZE_WEEK_NOTICE_HOURS * HOUR))
    return `${week} has a prize, so its first lock needs ${PRIZE_WEEK_NOTICE_HOURS} hours' notice`;

  const [was, is] = [weekTiebreakerIn(old, week), weekTiebreakerIn(next, week)];
  const sameGame =
    was && is && was.gameId === is.gameId && sameMatchup(typeOf(pool).league, was, is);
  if (was && !sameGame && began && within(began, DAY))
    return `${matchupName(was)} is the tiebreaker for ${week}, which is too near for that to change`;

  // Auto-pick would then fall back on a game whose result is known.
  const open = old.filter((game) => isOpen(game, pool, now));
  const closesWeek =
    open.length > 0 && next.length > 0 && next.every((game) => scheduledLock(game) <= now);
  return pool.autoPickWeeks > 0 && closesWeek
    ? `Auto-pick is waiting for the last lock of ${week}, so its last open game must stay`
    : undefined;
}

/** Keeps a commissioner from turning a week's prize, tiebreaker or auto-picks against its players. */
export function checkWeekEdits(games: readonly ScheduledGame[], context: Context) {
  if (context.byAdmin || context.pool.currentParticipants === 0) return;
  const oldIn = groupBy(context.games, ({ week }) => week);
  const nextIn = groupBy(games, ({ week }) => week);
  for (const week of new Set([...oldIn.keys(), ...nextIn.keys()])) {
    const reason = whyRefused(week, oldIn.get(week) ?? [], nextIn.get(week) ?? [], context);
    if (reason) throw conflictAt('edit_refused', 'games', reason);
  }
}
