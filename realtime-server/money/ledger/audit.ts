import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';

/** Each check lists what is wrong, so a sound ledger gives no rows. */
const FAULTS = sql`
  with total as (select account_id as id, sum(amount) as sats from ledger_entries group by 1)
  select 'Transfer ' || transfer_id || ' does not sum to zero' as fault
  from ledger_entries group by transfer_id having sum(amount) <> 0
  union all
  select 'Account ' || id || ' does not match its entries'
  from ledger_accounts left join total using (id) where balance <> coalesce(sats, 0)
  union all
  select 'Account ' || id || ' is overdrawn' from total where sats < 0 and id <> 'node'
  union all
  select 'The pot of pool ' || p.id || ' does not match its account'
  from pools p left join total on total.id = 'pot:' || p.id
  where coalesce(sats, 0) <> case when status in ('completed', 'cancelled') then 0 else prize_pool end
  union all
  select 'Deposits do not match the invoices that were paid'
  where (select coalesce(sum(received), 0) from lightning_payments) <> (
    select coalesce(sum(amount), 0) from ledger_entries e
    join ledger_transfers t on t.id = e.transfer_id
    where t.kind = 'deposit' and e.account_id <> 'node')
  union all
  select 'Reserved sats do not match the pending withdrawals'
  where (select coalesce(sum(amount + fee_cap), 0) from withdrawals where status = 'pending')
    <> (select coalesce(sum(sats), 0) from total where id = 'withdrawals')
  union all
  select 'What left the node does not match the paid withdrawals'
  where (select coalesce(sum(amount + fee), 0) from withdrawals where status = 'paid')
    <> (select coalesce(sum(amount), 0) from ledger_entries where account_id = 'node' and amount > 0)
  limit 100`;

const TOTALS = sql`
  select coalesce(sum(amount) filter (where account_id like 'user:%'), 0)::bigint as user_balances,
    coalesce(sum(amount) filter (where account_id like 'pot:%'), 0)::bigint as pots,
    coalesce(sum(amount) filter (where account_id = 'operator'), 0)::bigint as fees,
    coalesce(sum(amount) filter (where account_id = 'withdrawals'), 0)::bigint
      as pending_withdrawals,
    coalesce(-sum(amount) filter (where account_id = 'node'), 0)::bigint as received
  from ledger_entries`;

/** Recomputes everything from the entries. Run it in a snapshot. */
export async function auditLedger(db: Db) {
  const faults = (await db.rows<{ fault: string }>(FAULTS)).map(({ fault }) => fault);
  const totals =
    await db.one<
      Record<'userBalances' | 'pots' | 'pendingWithdrawals' | 'fees' | 'received', number>
    >(TOTALS);
  const owed = totals.userBalances + totals.pots + totals.pendingWithdrawals;
  return { balanced: faults.length === 0, faults, owed, ...totals };
}
