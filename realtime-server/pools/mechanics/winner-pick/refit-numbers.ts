import { groupBy } from '#domain/collections.ts';
import { freeNumbers } from '#domain/mechanics/winner-pick/confidence.ts';
import { countingGames } from '#domain/pools/games.ts';
import { isLocked } from '#domain/pools/slots.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import type { LoadedPool } from '../engine.ts';

type Numbered = { id: string; participantId: string; gameId: string; confidence: number };

/**
 * A week that loses or gains a picked game can leave a confidence number too high or used twice.
 * Such a sheet's open games keep their order, and take the highest numbers that are free.
 */
export async function refitNumbers(tx: Tx, { pool, games }: LoadedPool): Promise<string[]> {
  if (!pool.scoringRules.confidence) return [];
  const refitted: Numbered[] = [];
  for (const inWeek of groupBy(countingGames(pool, games), ({ week }) => week).values()) {
    const open = new Set(idsOf(inWeek.filter((game) => !isLocked(game, pool, tx.now()))));
    if (open.size === 0) continue;
    const ids = idsOf(inWeek);
    const picks = await tx.rows<Numbered>(sql`
      select id, participant_id, game_id, confidence from user_picks
      where game_id = any(${ids}) and participant_id in (
        select participant_id from user_picks where game_id = any(${ids}) group by 1
        having count(distinct confidence) < count(*)
          or bool_or(confidence > ${ids.length} and game_id = any(${[...open]})))
      order by confidence desc, submitted_at, id`);
    for (const sheet of groupBy(picks, ({ participantId }) => participantId).values()) {
      const fixed = sheet
        .filter(({ gameId }) => !open.has(gameId))
        .map(({ confidence }) => confidence);
      const free = freeNumbers(ids.length, fixed);
      const movable = sheet.filter(({ gameId }) => open.has(gameId));
      refitted.push(...movable.map((pick, at) => ({ ...pick, confidence: free[at] ?? 1 })));
    }
  }
  await tx.rows(sql`
    update user_picks p set confidence = given.confidence
    from jsonb_to_recordset(${json(refitted)}) as given (id uuid, confidence int) where p.id = given.id`);
  return refitted.map(({ participantId }) => participantId);
}
