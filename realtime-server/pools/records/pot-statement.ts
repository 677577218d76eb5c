import type { PageQuery } from '#domain/protocol/fields.ts';
import type { TransferKind } from '#domain/protocol/ledger.ts';
import { balanceOf } from '#server/money/ledger/queries.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { upperBoundOf, pageOf } from '#server/platform/http/paging.ts';
import { potAccount } from './pot.ts';

type Line = { id: number; kind: TransferKind; amount: number; username: string; createdAt: Date };

/** Lists a pot's own entries in the ledger, each with the user who paid or was paid. */
export async function readPotStatement(db: Db, poolId: string, { limit, cursor }: PageQuery) {
  const pot = potAccount(poolId);
  const entries = sql`ledger_entries e join ledger_transfers t on t.id = e.transfer_id`;
  const sums = await db.rows<{ kind: TransferKind; sats: number }>(sql`
    select t.kind, abs(sum(e.amount))::bigint as sats from ${entries}
    where e.account_id = ${pot} group by 1`);
  const total = (wanted: TransferKind) => sums.find(({ kind }) => kind === wanted)?.sats ?? 0;

  const rows = await db.rows<Line>(sql`
    select e.id, t.kind, e.amount, t.created_at, (
      select username from users where id = coalesce(
        (select giver_id from pool_gifts g where pool_id = ${poolId} and t.key = 'entry:' || g.id),
        (select split_part(account_id, ':', 2)::uuid from ledger_entries
          where transfer_id = t.id and id <> e.id))) as username
    from ${entries} where e.account_id = ${pot} and e.id < ${upperBoundOf(cursor)}
    order by e.id desc limit ${limit + 1}`);
  const { items, nextCursor } = pageOf(rows, limit, ({ id }) => id);

  return {
    totals: {
      entries: total('entry_fee'),
      rebuys: total('rebuy'),
      sponsorship: total('sponsorship'),
      prizes: total('prize'),
      refunds: total('refund'),
      held: await balanceOf(db, pot),
    },
    lines: items.map((line) => ({ ...line, createdAt: line.createdAt.toISOString() })),
    nextCursor,
  };
}
