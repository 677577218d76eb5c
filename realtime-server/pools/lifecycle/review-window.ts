import { reviewMinutesOf } from '#domain/pools/review.ts';
import { MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Pool } from '../records/pool.ts';

/** The window opens no sooner than the last kickoff that the creator graded ahead of time. */
async function reviewBegins(tx: Tx, pool: Pool, week: string | undefined) {
  if (pool.resultsBy !== 'creator') return tx.now();
  const { begins } = await tx.one<{ begins: Date }>(sql`
    select greatest(${tx.now()}, max(g.game_time), max(f.game_time)) as begins
    from pool_games g left join fixtures f on f.id = g.fixture_id
    where g.pool_id = ${pool.id} and g.result_source = 'creator'
      ${week === undefined ? sql`` : sql`and g.week = ${week}`}`);
  return begins;
}

/** Says when a review window that opens now will end, for one week or else for the season. */
export async function reviewEnds(tx: Tx, pool: Pool, week?: string) {
  const minutes = reviewMinutesOf(pool, tx.settings);
  return minutes > 0 ? after(await reviewBegins(tx, pool, week), minutes * MINUTE) : tx.now();
}
