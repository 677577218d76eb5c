import { defineEntity, p } from '@mikro-orm/core';
import { reference, sats, uuidKey } from '#server/platform/database/columns.ts';
import type { Db } from '#server/platform/database/database.ts';
import { hotSql } from '#server/platform/database/sql.ts';
import { Entry } from './entry.ts';
import { Pool } from './pool.ts';

export const SEASON = 'season';

/** A prize period is a stretch of play with prizes of its own. Every pool has its season. */
export const PrizePeriod = defineEntity({
  name: 'PrizePeriod',
  tableName: 'prize_periods',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    name: p.text(),
    paid: p.boolean().default(false),
  },
  uniques: [{ properties: ['poolId', 'name'] }],
});

export const PrizeAward = defineEntity({
  name: 'PrizeAward',
  tableName: 'prize_awards',
  properties: {
    id: uuidKey(),
    periodId: reference(PrizePeriod, 'periodId'),
    entryId: reference(Entry, 'entryId').index(),
    sats: sats(),
  },
  uniques: [{ properties: ['periodId', 'entryId'] }],
});

/** Returns all that each of a pool's entries has been awarded, by the entry's id. */
export async function prizesWon(db: Db, poolId: string) {
  const rows = await db.rows<{ entryId: string; sats: number }>(hotSql`
    select entry_id, sum(sats)::bigint as sats from prize_awards
    where period_id in (select id from prize_periods where pool_id = ${poolId}) group by 1`);
  return new Map(rows.map((row) => [row.entryId, row.sats]));
}
