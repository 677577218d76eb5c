import type { PoolState } from '#web/live/hooks.ts';

/** Whether anyone is ahead of anyone else, counting games in progress. */
export const isSeparated = ({ leaderboard, live }: PoolState) =>
  leaderboard.leaders < leaderboard.total || live.entries.some(({ rank }) => rank > 1);

/**
 * My row, counting games in progress, once its rank means something.
 * It goes by the row alone, since the table arrives a moment before it.
 */
export function myPlace({ pool, me, liveMe }: PoolState) {
  const row = liveMe ?? me;
  return row && (row.score !== 0 || row.rank > 1) && pool.status !== 'cancelled' ? row : null;
}
