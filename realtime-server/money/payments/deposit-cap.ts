import { readSiteRules } from '#server/platform/site-rules.ts';
import type { Viewer } from '#server/platform/site.ts';
import { conflictAt } from '#domain/problem.ts';
import { sql } from '#server/platform/database/sql.ts';
import { formatSats } from '#domain/money/sats.ts';
import { describeDepositCap } from '#domain/site-rules.ts';
import { DAY } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { Db, Tx } from '#server/platform/database/database.ts';

/** Open invoices count too, since any of them may be paid. In a transaction, checks take turns. */
export async function refuseOverDepositCap(db: Db, payer: Viewer, sats: number) {
  const { depositCap } = await readSiteRules(db);
  if (!depositCap || payer.isAdmin) return;
  if (db instanceof Tx) await db.lock(`deposits:${payer.id}`);
  const { paid, open } = await db.one<Record<'paid' | 'open', number>>(sql`
    select coalesce(sum(received), 0)::bigint as paid, coalesce(sum(amount) filter (
      where status = 'pending' or (recheck_at is not null and expires_at > ${db.now()})
    ), 0)::bigint as open
    from lightning_payments
    where user_id = ${payer.id} and created_at > ${after(db.now(), -depositCap.days * DAY)}`);
  const left = Math.max(0, depositCap.sats - paid - open);
  if (sats <= left) return;
  const held = open > 0 ? `. Unpaid invoices take up ${formatSats(open)} until they expire` : '';
  throw conflictAt(
    'deposit_cap',
    'amount',
    `This site lets you pay in ${describeDepositCap(depositCap)}, and you have ${formatSats(left)} left${held}`,
  );
}
