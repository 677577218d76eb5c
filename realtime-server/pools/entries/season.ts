import { POINT } from '#domain/pools/standings.ts';
import type { PoolStatus } from '#domain/pools/status.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { pageOf } from '#server/platform/http/paging.ts';
import type { Viewer } from '#server/platform/site.ts';
import { maySee } from '../records/access.ts';
import { idsOf } from '../records/ids.ts';
import { Pool } from '../records/pool.ts';

type SeasonLine = Record<'rank' | 'played' | 'score' | 'prizes', number> &
  Record<'userId' | 'username', string>;

/** Adds up each person's best entry in those copies of the pool that the viewer may see. */
export async function readSeason(
  db: Db,
  pool: Pool,
  viewer: Viewer,
  { limit, cursor = 0 }: PageQuery,
) {
  const which = pool.seasonId ? { seasonId: pool.seasonId } : { id: pool.id };
  const played = { ...which, status: { $nin: ['cancelled', 'awaiting_funding'] as PoolStatus[] } };
  const pools = [];
  for (const copy of await db.em.find(Pool, played, { orderBy: { position: 'asc' } }))
    if (await maySee(db, copy, viewer))
      pools.push({ id: copy.id, name: copy.name, week: copy.week });
  const rows = await db.rows<SeasonLine>(sql`
    select rank() over (order by sum(best) desc) as rank, user_id, username,
      count(*) as played, sum(best) as score, sum(won)::bigint as prizes
    from (
      select user_id, max(current_score) as best,
        coalesce(sum((select sum(sats) from prize_awards where entry_id = e.id)), 0) as won
      from pool_participants e where pool_id = any(${idsOf(pools)}) group by user_id, pool_id
    ) played join users u on u.id = user_id
    group by user_id, username order by rank, prizes desc, username
    offset ${cursor} limit ${limit + 1}`);
  const { items, nextCursor } = pageOf(rows, limit, (_last, length) => cursor + length);
  return {
    pools,
    entries: items.map((row) => ({ ...row, score: row.score / POINT })),
    nextCursor,
  };
}
