import { conflictAt } from '../problem.ts';
import { byKickoff, countingGames, scheduledLock } from './games.ts';
import type { ScheduledGame, StoredGame } from './schedule.ts';
import { isLimitedByPlay, type EditContext, type SlotEdit } from './slot-edits.ts';
import type { Terms } from './terms.ts';
import { weekNumber } from './weeks.ts';

type Context = EditContext & { pool: Terms; games: readonly StoredGame[] };

/** A pool waits for a numbered week, but removing its last named round would end it early. */
function checkLastRoundStays(games: ScheduledGame[], context: Context) {
  const last = countingGames(context.pool, context.games).toSorted(byKickoff).at(-1)?.week;
  if (!last || weekNumber(last) !== null || !isLimitedByPlay(context)) return;
  if (context.pool.rounds.length > 0 || games.some(({ week }) => week === last)) return;
  const message = `Play has begun, so only an administrator can end the pool before ${last}`;
  throw conflictAt('edit_refused', 'games', message);
}

/** The site's field supplies the games of a pool of rounds, so its creator sets only times and lines. */
function checkSuppliedGames(edits: readonly SlotEdit[], { pool, byAdmin }: Context) {
  if (!pool.tournament || pool.rounds.length === 0 || pool.currentParticipants === 0 || byAdmin)
    return;
  const own = edits.find(({ before, after, reshaped }) => reshaped || before?.week !== after?.week);
  if (!own) return;
  const message = `This pool follows the site's field, so only an administrator can add, remove or change ${own.name}`;
  throw conflictAt('edit_refused', own.field, message);
}

/** A round is skipped when a later one locks, so a creator who leads could end the pool early. */
function checkNoRoundSkipped(games: ScheduledGame[], context: Context) {
  const { pool, byAdmin } = context;
  if (pool.currentParticipants === 0 || byAdmin) return;
  const skipsAt = (schedule: readonly ScheduledGame[], at: number) => {
    const later = new Set(pool.rounds.slice(at + 1).map(({ name }) => name));
    return Math.min(
      ...schedule.flatMap((game) => (later.has(game.week) ? scheduledLock(game).getTime() : [])),
    );
  };
  const skipped = pool.rounds.find(
    ({ name, games: size }, at) =>
      games.filter(({ week }) => week === name).length < (size ?? 1) &&
      skipsAt(games, at) < skipsAt(context.games, at),
  );
  if (!skipped) return;
  const message = `${skipped.name} is still short of games, so only an administrator can start a later round ahead of it`;
  throw conflictAt('edit_refused', 'games', message);
}

/** Keeps a creator from choosing when a pool of named rounds ends. */
export function checkRoundEdits(
  edits: readonly SlotEdit[],
  games: ScheduledGame[],
  context: Context,
) {
  checkLastRoundStays(games, context);
  checkSuppliedGames(edits, context);
  checkNoRoundSkipped(games, context);
}
