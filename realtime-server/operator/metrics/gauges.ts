import type * as Prometheus from 'prom-client';
import { withinTime } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Site } from '#server/platform/site.ts';

/** Counts the work that waits in the database, which is the same from every server. */
async function readBacklog(db: Db) {
  const now = sql`${db.now()}::timestamptz`;
  const [queues, money] = await Promise.all([
    db.rows<{ queue: string; depth: number }>(sql`
      select 'pools' as queue, count(*) as depth from pools where due_at <= ${now}
      union all select 'fixtures', count(*) from fixture_news
      union all select 'payouts', count(*) from pending_payouts
      union all select 'broadcasts', count(*) from broadcasts
      union all select 'notices', count(*) from queued_notices
      union all select 'mails', count(*) from pending_mails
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

/** It is well within a scrape's usual ten seconds, so an outage is reported rather than missed. */
const TIMEOUT_MS = 3000;

/** Runs for each scrape. What the database cannot say is left out, rather than stale or zero. */
export async function readGauges(
  { Gauge, Registry }: typeof Prometheus,
  { db, background }: Site,
  webSockets: number,
) {
  const registry = new Registry();
  const gauge = (name: string, help: string, labelNames: string[] = []) =>
    new Gauge({ name: `stackwins_${name}`, help, labelNames, registers: [registry] });

  gauge('sockets', 'WebSockets open on this server').set(webSockets);
  gauge('background_tasks', 'Payments that this server is working on').set(background.size);
  const backlog = await withinTime(readBacklog(db.reader()), TIMEOUT_MS).catch(() => undefined);
  gauge('database_up', '1 if the database answered this scrape').set(backlog ? 1 : 0);
  if (!backlog) return registry;

  const depths = gauge('queue_depth', 'Rows that wait for a sweep', ['queue']);
  for (const { queue, depth } of backlog.queues) depths.set({ queue }, depth);
  gauge('pending_payments', 'Invoices that are open').set(backlog.payments);
  gauge('pending_withdrawals', 'Withdrawals that have not ended').set(backlog.withdrawals);
  gauge('oldest_pending_withdrawal_seconds', 'Its age, or 0').set(backlog.oldestWithdrawal);
  gauge('withdrawals_paused', '1 while no sats may leave').set(backlog.paused);
  return registry;
}
