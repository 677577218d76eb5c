import { compareText, groupBy, sum } from '#domain/collections.ts';
import type { OpenWeek } from '#domain/pools/open-weeks.ts';
import type { SideView } from '#domain/protocol/picks.ts';
import type { Db } from '#server/platform/database/database.ts';
import { type Sql, sql } from '#server/platform/database/sql.ts';
import type { Unpicked } from './engine.ts';

/** Counts rows for each value of `key`. `picks` is a from clause, with any where clause. */
export async function countBy(db: Db, key: Sql, picks: Sql) {
  const rows = await db.rows<{ key: string; picks: number }>(
    sql`select ${key} as key, count(*) as picks from ${picks} group by 1`,
  );
  return new Map(rows.map((row) => [row.key, row.picks]));
}

/**
 * Returns the entries that have fewer picks than a week wants, whichever of its slots those are in.
 * `picks` is as for `countBy`, and has a row with a `participant_id` for each pick that counts.
 */
export async function entriesShortOf(
  db: Db,
  entryIds: string[],
  [slot]: OpenWeek,
  wanted: number,
  picks: Sql,
): Promise<Unpicked[]> {
  const madeBy = await countBy(db, sql`participant_id`, picks);
  return entryIds
    .map((entryId) => ({ entryId, count: wanted - (madeBy.get(entryId) ?? 0), slot }))
    .filter(({ count }) => count > 0);
}

export const picksAmong = (counted: readonly { picks: number }[]) =>
  sum(counted.map(({ picks }) => picks));

/** Adds up choices that take the same side, and puts the most popular first. */
export const byPopularity = (choices: SideView[]): SideView[] =>
  [...groupBy(choices, ({ name }) => name)]
    .map(([name, same]) => ({
      name,
      picks: picksAmong(same),
      isCorrect: same[0]?.isCorrect ?? null,
    }))
    .toSorted((a, b) => b.picks - a.picks || compareText(a.name, b.name));
