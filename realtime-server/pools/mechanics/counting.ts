import { compareText, groupBy, sum } from '#domain/collections.ts';
import type { OpenWeek } from '#domain/pools/open-weeks.ts';
import type { SideView } from '#domain/protocol/picks.ts';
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
