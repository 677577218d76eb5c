import { defineEntity, p } from '@mikro-orm/core';
import { reference, sats, uuidKey } from '#server/platform/database/columns.ts';
import type { Db } from '#server/platform/database/database.ts';
import { hotSql, sql } from '#server/platform/database/sql.ts';
import { Entry } from './entry.ts';
import { Pool } from './pool.ts';

export const SEASON = 'season';

/** A week may have any label, so its period's name is marked to keep it from the season's. */
export const periodOfWeek = (week: string) => `week:${week}`;

/** Stores a week's table in little room. An entry that it leaves out scored nothing. */
export type StoredScores = [seat: number, score: number, tiebreakerMiss: number | null][];

/** A prize period is a stretch of play with prizes of its own. A week has one once it is paid. */
export const PrizePeriod = defineEntity({
  name: 'PrizePeriod',
  tableName: 'prize_periods',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    name: p.text(),
    paid: p.boolean().default(false),
    /** A paid week keeps the table that it was paid on, whatever is corrected later. */
    scores: p.json<StoredScores>().nullable(),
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

/** Returns what each entry has been awarded in one period, or else in all, by the entry's id. */
export async function prizesWon(db: Db, poolId: string, period?: string) {
  const named = period === undefined ? sql`` : sql`and name = ${period}`;
  const rows = await db.rows<{ entryId: string; sats: number }>(hotSql`
    select entry_id, sum(sats)::bigint as sats from prize_awards
    where period_id in (select id from prize_periods where pool_id = ${poolId} ${named})
    group by 1`);
  return new Map(rows.map((row) => [row.entryId, row.sats]));
}
