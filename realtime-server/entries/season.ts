import { POINT } from '#domain/pools/standings.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import type { Db } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import type { Pool } from '../pools/entities.ts';

type Row = Record<'rank' | 'played' | 'score' | 'prizes', number> &
  Record<'userId' | 'username', string>;

/** Anyone can join a public pool, so its table leaves out the private copies. */
export async function readSeason(db: Db, pool: Pool, { limit, cursor = 0 }: PageQuery) {
  const pools = await db.rows<{ id: string; name: string; week: string }>(sql`
    select id, name, week from pools
    where (id = ${pool.id} or season_id = ${pool.seasonId})
      and status not in ('cancelled', 'awaiting_funding')
      and (visibility = 'public' or ${pool.visibility === 'private'})
    order by position`);
  const rows = await db.rows<Row>(sql`
    select rank() over (order by sum(current_score) desc) as rank, user_id, username,
      count(*) as played, sum(current_score) as score, sum(prize_sats)::bigint as prizes
    from pool_participants e join users u on u.id = e.user_id
    where pool_id = any(${pools.map(({ id }) => id)})
    group by user_id, username order by rank, prizes desc, username
    offset ${cursor} limit ${limit + 1}`);
  return {
    pools,
    entries: rows.slice(0, limit).map((row) => ({ ...row, score: row.score / POINT })),
    nextCursor: rows.length > limit ? String(cursor + limit) : null,
  };
}
