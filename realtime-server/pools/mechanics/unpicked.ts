import type { OpenWeek } from '#domain/pools/open-weeks.ts';
import type { Db } from '#server/platform/database/database.ts';
import type { Sql } from '#server/platform/database/sql.ts';
import type { Unpicked } from './engine.ts';

/**
 * For a mechanic that wants so many picks in a week, from whichever of its slots.
 * `counted` selects a `participant_id` and how many it has `made`.
 */
export async function entriesShortOf(
  db: Db,
  entryIds: string[],
  [slot]: OpenWeek,
  wanted: number,
  counted: Sql,
): Promise<Unpicked[]> {
  const rows = await db.rows<{ participantId: string; made: number }>(counted);
  const madeBy = new Map(rows.map(({ participantId, made }) => [participantId, made]));
  return entryIds
    .map((entryId) => ({ entryId, count: wanted - (madeBy.get(entryId) ?? 0), slot }))
    .filter(({ count }) => count > 0);
}
