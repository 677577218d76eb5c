import type { Db } from '#server/platform/database/database.ts';
import { sql, type Sql } from '#server/platform/database/sql.ts';
import type { Shop } from '../payments/shop.ts';

/** Each check lists what is wrong, so a sound ledger gives no rows. */
const faultsGiven = (expectedBalances: Sql) => sql`
  with total as (select account_id as id, sum(amount) as sats from ledger_entries group by 1)
  select 'Transfer ' || transfer_id || ' does not sum to zero' as fault
  from ledger_entries group by transfer_id having sum(amount) <> 0
  union all
  select 'Account ' || id || ' does not match its entries'
  from ledger_accounts left join total using (id) where balance <> coalesce(sats, 0)
  union all
  select 'Account ' || id || ' is overdrawn' from total 
  where sats < 0 and id not in ('node', 'operator')
  union all
  select expected.name || ' does not match its account'
  from (${expectedBalances}) expected left join total using (id)
  where coalesce(total.sats, 0) <> expected.sats
  union all
  select 'Deposits do not match the invoices that were paid'
  where (select coalesce(sum(received), 0) from lightning_payments) <> (
    select coalesce(sum(amount), 0) from ledger_entries e
    join ledger_transfers t on t.id = e.transfer_id
    where t.kind = 'deposit' and e.account_id <> 'node')
  union all
  select 'Recovered deposits do not match those that were assigned'
  where (select coalesce(sum(booked_sats), 0) from unbooked_payments where incoming) <> (
    select coalesce(sum(amount), 0) from ledger_entries e
    join ledger_transfers t on t.id = e.transfer_id
    where t.kind = 'recovered_deposit' and e.account_id <> 'node')
  union all
  select 'Reserved sats do not match the pending withdrawals'
  where (select coalesce(sum(amount + fee_cap), 0) from withdrawals where status = 'pending')
    <> (select coalesce(sum(sats), 0) from total where id = 'withdrawals')
  union all
  select 'What left the node does not match the paid withdrawals'
  where (select coalesce(sum(amount + fee + excess_fee), 0) from withdrawals where status = 'paid')
    + (select coalesce(sum(booked_sats), 0) from unbooked_payments where not incoming)
    <> (select coalesce(sum(amount), 0) from ledger_entries where account_id = 'node' and amount > 0)
  limit 100`;

type Total = 'userBalances' | 'pots' | 'pendingWithdrawals' | 'fees' | 'received';
const TOTALS = sql`
  select coalesce(sum(amount) filter (where account_id like 'user:%'), 0)::bigint as user_balances,
    coalesce(sum(amount) filter (where account_id like 'pot:%'), 0)::bigint as pots,
    coalesce(sum(amount) filter (where account_id = 'operator'), 0)::bigint as fees,
    coalesce(sum(amount) filter (where account_id = 'withdrawals'), 0)::bigint
      as pending_withdrawals,
    coalesce(-sum(amount) filter (where account_id = 'node'), 0)::bigint as received
  from ledger_entries`;

/** Recomputes every balance from the entries. The caller must run it in a snapshot. */
export async function auditLedger(db: Db, shop: Shop) {
  const found = await db.rows<{ fault: string }>(faultsGiven(shop.expectedBalances));
  const faults = found.map(({ fault }) => fault);
  const totals = await db.one<Record<Total, number>>(TOTALS);
  const owed = totals.userBalances + totals.pots + totals.pendingWithdrawals;
  return { balanced: faults.length === 0, faults, owed, ...totals };
}
