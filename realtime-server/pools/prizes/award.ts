import { randomUUID } from 'node:crypto';
import { queuePayouts } from '#server/money/withdrawals/payouts.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import type { Pool } from '../records/pool.ts';
import { changePot } from '../records/pot.ts';

interface Winner {
  entryId: string;
  userId: string;
  sats: number;
}

/** Records a period's awards and credits them. A period that has been paid cannot be paid again. */
export async function awardPrizes(tx: Tx, pool: Pool, periodName: string, winners: Winner[]) {
  const period = await tx.one<{ id: string }>(sql`
    update prize_periods set paid = true
    where pool_id = ${pool.id} and name = ${periodName} and not paid returning id`);
  const awards = winners.map((winner) => ({ ...winner, id: randomUUID() }));
  await tx.rows(sql`
    insert into prize_awards (period_id, id, entry_id, sats) select ${period.id}, *
    from jsonb_to_recordset(${json(awards)}) as (id uuid, "entryId" uuid, sats bigint)`);
  const prizes = awards.map((won) => ({ ...won, key: `prize:${won.id}`, kind: 'prize' }) as const);
  await changePot(tx, pool, prizes);
  await queuePayouts(tx, pool.id, winners);
}
