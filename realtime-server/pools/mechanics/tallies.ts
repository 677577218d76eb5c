import type { Tx } from '#server/platform/database/database.ts';
import { type Sql, sql } from '#server/platform/database/sql.ts';

/** `totals` selects a `participant_id` with the `points` and `hits` to add to its tally. */
export const shiftTallies = (tx: Tx, totals: Sql) =>
  tx.rows(sql`
    update pool_participants e
    set current_score = current_score + shift.points, hits = e.hits + shift.hits
    from (${totals}) shift where e.id = shift.participant_id`);

/** Sets each tally to its row of `totals`, or to zero if it has none. */
export const setTallies = (tx: Tx, poolId: string, totals: Sql) =>
  tx.rows(sql`
    with total as materialized (${totals})
    update pool_participants e
    set current_score = coalesce(total.points, 0), hits = coalesce(total.hits, 0)
    from pool_participants seated left join total on total.participant_id = seated.id
    where e.id = seated.id and seated.pool_id = ${poolId}
      and (e.current_score, e.hits) <> (coalesce(total.points, 0), coalesce(total.hits, 0))`);
