import { chunksOf } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import { Problem } from '#domain/problem.ts';
import type { TransferKind } from '#domain/protocol/ledger.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql, json } from '#server/platform/database/sql.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { type Account, byLockOrder, NODE, OPERATOR, ownerOf } from './accounts.ts';

export interface Transfer {
  key: string;
  kind: TransferKind;
  from: Account;
  to: Account;
  sats: number;
  poolId?: string | null;
  note?: string;
  /** These sats have left the node already, so the operator bears them even with no fees in hand. */
  isLoss?: true;
}

export class InsufficientBalance extends Problem {
  constructor(neededSats: number, heldSats: number) {
    const message = `This needs ${formatSats(neededSats)}, and your balance is ${formatSats(heldSats)}`;
    super(402, 'insufficient_balance', message);
  }
}

/** Opens any account that is new, and returns the balances. */
export async function lockAccounts(tx: Tx, accounts: readonly Account[]) {
  const inOrder = [...new Set(accounts)].toSorted(byLockOrder);
  const rows = await tx.rows<{ id: Account; balance: number }>(hotSql`
    insert into ledger_accounts (id) select unnest(${inOrder}::text[])
    on conflict (id) do update set balance = ledger_accounts.balance
    returning id, balance`);
  return new Map(rows.map(({ id, balance }) => [id, balance]));
}

const TRANSFERS_AT_ONCE = 2000;

/** Posts all of the transfers, in order, or none of them. Sats move in no other way. */
export async function post(tx: Tx, wanted: readonly Transfer[]) {
  const transfers = wanted.filter(({ sats }) => sats !== 0);
  if (transfers.length > TRANSFERS_AT_ONCE) {
    const accounts = [...new Set(transfers.flatMap(({ from, to }) => [from, to]))].toSorted(
      byLockOrder,
    );
    for (const batch of chunksOf(accounts, TRANSFERS_AT_ONCE)) await lockAccounts(tx, batch);
  }
  // Refunding a crowd in one statement would keep the server from everything else for seconds.
  for (const batch of chunksOf(transfers, TRANSFERS_AT_ONCE)) await postBatch(tx, batch);
}

async function postBatch(tx: Tx, transfers: Transfer[]) {
  const balances = await lockAccounts(
    tx,
    transfers.flatMap(({ from, to }) => [from, to]),
  );

  const entry = ({ key, isLoss }: Transfer, account: Account, amount: number) => {
    const before = balances.get(account) ?? 0;
    const mayOverdraw = account === NODE || (account === OPERATOR && isLoss);
    if (amount < 0 && before + amount < 0 && !mayOverdraw) {
      if (ownerOf(account)) throw new InsufficientBalance(-amount, before);
      throw new Error(`Transfer ${key} would overdraw ${account}`);
    }
    balances.set(account, before + amount);
    return { key, account, amount, balance: before + amount };
  };
  const entries = transfers.flatMap((transfer) => {
    const { key, from, to, sats } = transfer;
    if (!Number.isSafeInteger(sats) || sats < 0) throw new Error(`Transfer ${key} moves ${sats}`);
    return [entry(transfer, from, -sats), entry(transfer, to, sats)];
  });

  await tx.rows(hotSql`
    with transfer as (
      insert into ledger_transfers (key, kind, pool_id, note, created_at)
      select key, kind, "poolId", note, ${tx.now()}
      from jsonb_to_recordset(${json(transfers)}) 
        as (key text, kind text, "poolId" uuid, note text)
      returning id, key
    ), entry as (
      insert into ledger_entries (transfer_id, account_id, amount, balance_after)
      select transfer.id, account, amount, balance
      from jsonb_to_recordset(${json(entries)})
        as e (key text, account text, amount bigint, balance bigint)
      join transfer using (key)
      order by transfer.id, amount
      returning account_id, amount
    )
    update ledger_accounts set balance = balance + moved.amount
    from (select account_id, sum(amount) as amount from entry group by account_id) moved
    where id = moved.account_id`);

  for (const [account, balance] of balances) {
    const userId = ownerOf(account);
    if (!userId) continue;
    // Only the final balance is sent, so a payment that passes straight through does not flicker.
    tx.beforeCommit(account, () => publish(tx, `user:${userId}`, 'balance:updated', { balance }));
  }
}
