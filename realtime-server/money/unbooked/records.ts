import { readFact } from '#server/platform/site-facts.ts';
import type { NodeRecord } from '../lightning/node.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { pageOf } from '#server/platform/http/paging.ts';
import { UnbookedPayment } from './entities.ts';
import type { Account } from '../ledger/accounts.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import { Db, Tx, Writer } from '#server/platform/database/database.ts';

/** It holds the time of the backup, from a restore until withdrawals resume. */
export const RESTORED_FACT = 'restored_from';

/** Until the books have been compared with the node, a balance may show sats that were withdrawn. */
export const areBalancesInDoubt = async (db: Db) =>
  !db.settings.practice && Boolean(await readFact(db, RESTORED_FACT));

/** An open invoice has moved nothing yet, so it holds up nothing. */
const TO_ASSIGN = sql`assigned_to is null and (ended or not incoming)`;

/** A row counts as booked if the site is following it, or has already moved its sats. */
const BOOKED = sql`case when incoming
  then exists (select from lightning_payments known where known.payment_hash = u.payment_hash
    and (status <> 'expired' or recheck_at is not null))
  else exists (select from withdrawals known where known.payment_hash = u.payment_hash
    and (status <> 'failed' or not ended)) end`;

/** Keeps those of the node's records that the books lack, and returns how many were news. */
export async function addUnbooked(
  tx: Tx,
  records: (NodeRecord & { likelyAccount: Account | null })[],
) {
  const added = await tx.rows(sql`
    insert into unbooked_payments as held
      (payment_hash, incoming, ended, sats, description, created_at, likely_account)
    select distinct on (payment_hash, incoming) * from (
      select "paymentHash" as payment_hash, incoming, ended, sats, description, "createdAt", "likelyAccount"
      from jsonb_to_recordset(${json(records)}) as ("paymentHash" text, incoming boolean,
        ended boolean, sats bigint, description text, "createdAt" timestamptz, "likelyAccount" text)
    ) u
    where not ${BOOKED} order by payment_hash, incoming, ended desc
    on conflict (payment_hash, incoming) do update
      set ended = true, sats = excluded.sats, assigned_to = null
      where excluded.ended and not held.ended and coalesce(held.assigned_to, 'failed') = 'failed'
    returning 1`);
  return added.length;
}

/** An invoice that this site had just made can be listed by the node a moment before its row is. */
export const dropThoseSinceBooked = (db: Writer) =>
  db.rows(sql`delete from unbooked_payments u where assigned_to is null and ${BOOKED}`);

export async function countToAssign(db: Db) {
  const { count } = await db.one<{ count: number }>(
    sql`select count(*) from unbooked_payments where ${TO_ASSIGN}`,
  );
  return count;
}

export async function listToAssign(db: Db, { limit, cursor = 0 }: PageQuery) {
  const rows = await db.rows<
    UnbookedPayment & { userId: string | null; username: string | null }
  >(sql`
    select p.*, u.id as user_id, u.username from unbooked_payments p
    left join users u on u.id = substring(likely_account from '^user:(.*)')::uuid
    where ${TO_ASSIGN} and p.id > ${cursor} order by p.id limit ${limit + 1}`);
  const { items, nextCursor } = pageOf(rows, limit, ({ id }) => id);
  const payments = items.map(
    ({ id, paymentHash, incoming, ended, sats, description, createdAt, userId, username }) => ({
      id,
      paymentHash,
      incoming,
      inFlight: !ended,
      sats,
      description,
      createdAt: createdAt.toISOString(),
      likelyOwner: userId && username ? { id: userId, username } : null,
    }),
  );
  return { payments, nextCursor };
}
