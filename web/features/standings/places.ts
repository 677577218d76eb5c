import { hasSquares } from '#domain/pool-types/registry.ts';
import type { PoolState } from '#web/live/hooks.ts';

export const anyoneLeads = ({ leaderboard, live }: PoolState) =>
  leaderboard.leaders < leaderboard.total || live.entries.some(({ rank }) => rank > 1);

/**
 * My row counts games in progress, and is null until its rank means something. That is judged by
 * the row alone, since the table arrives a moment before it.
 */
export function myPlace({ pool, me, liveMe }: PoolState) {
  const row = liveMe ?? me;
  return row &&
    !hasSquares(pool) &&
    (row.score !== 0 || row.rank > 1) &&
    pool.status !== 'cancelled'
    ? row
    : null;
}
