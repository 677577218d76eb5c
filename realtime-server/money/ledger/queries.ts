import type { PageQuery } from '#domain/protocol/fields.ts';
import type { StatementLine } from '#domain/protocol/ledger.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { pageOf, upperBoundOf } from '#server/platform/http/paging.ts';
import type { Shop } from '../payments/shop.ts';
import type { Account } from './accounts.ts';

export async function balanceOf(db: Db, account: Account): Promise<number> {
  const [row] = await db.rows<{ balance: number }>(
    sql`select balance from ledger_accounts where id = ${account}`,
  );
  return row?.balance ?? 0;
}

type Line = Omit<StatementLine, 'createdAt' | 'poolName'> & { createdAt: Date };

export async function statementOf(db: Db, shop: Shop, account: Account, page: PageQuery) {
  const { limit, cursor } = page;
  const rows = await db.rows<Line>(sql`
    select e.id, t.kind, e.amount, e.balance_after, t.pool_id, t.note, t.created_at
    from ledger_entries e
    join ledger_transfers t on t.id = e.transfer_id
    where e.account_id = ${account} and e.id < ${upperBoundOf(cursor)}
    order by e.id desc limit ${limit + 1}`);
  const { items, nextCursor } = pageOf(rows, limit, ({ id }) => id);
  const poolIds = items.flatMap(({ poolId }) => poolId ?? []);
  const names = await shop.namesOf(db, poolIds);
  const entries = items.map((line) => ({
    ...line,
    poolName: names.get(line.poolId ?? '') ?? null,
    createdAt: line.createdAt.toISOString(),
  }));
  return { entries, nextCursor };
}
