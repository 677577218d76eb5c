import { sum } from '#domain/collections.ts';
import type { Win } from '#domain/protocol/reminders.ts';
import { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';

const MOST_LISTED = 150;

/** Sums up what one person has won, from the awards themselves. */
export async function readRecord(db: Db, userId: string) {
  const played = await db.rows<Win>(sql`
    select p.id as pool_id, p.name as pool_name, coalesce(sum(a.sats), 0)::bigint as sats,
      greatest(count(distinct a.period_id), coalesce(p.prize_pool = 0 and p.winner_id = ${userId}, false)::int) as prizes
    from pool_participants e join pools p on p.id = e.pool_id
      left join prize_awards a on a.entry_id = e.id and a.sats > 0
    where e.user_id = ${userId} and (p.status <> 'cancelled' or a.id is not null)
    group by p.id order by p.position desc`);
  const won = played.filter(({ prizes }) => prizes > 0);
  return {
    pools: played.length,
    wins: sum(won.map(({ prizes }) => prizes)),
    sats: sum(won.map(({ sats }) => sats)),
    won: won.slice(0, MOST_LISTED),
  };
}
