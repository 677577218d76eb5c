import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';

/** What waits in the database, and so is the same from every server. */
export async function readBacklog(db: Db) {
  const now = sql`${db.now()}::timestamptz`;
  const [queues, money] = await Promise.all([
    db.rows<{ queue: string; depth: number }>(sql`
      select 'pools' as queue, count(*) as depth from pools where due_at <= ${now}
      union all select 'fixtures', count(*) from fixture_news
      union all select 'payouts', count(*) from pending_payouts
      union all select 'broadcasts', count(*) from broadcasts
      union all select 'pushes', count(*) from pending_pushes`),
    db.one<Record<'payments' | 'withdrawals' | 'oldestWithdrawal' | 'paused', number>>(sql`
      select count(*) as withdrawals,
        coalesce(extract(epoch from ${now} - min(created_at)), 0)::bigint as oldest_withdrawal,
        (select count(*) from lightning_payments where check_at is not null) as payments,
        (select count(*) from site_facts where key = 'withdrawals_paused') as paused
      from withdrawals where status = 'pending'`),
  ]);
  return { queues, ...money };
}
