import { tiebreakerMatters } from '#domain/pools/standings.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { LoadedPool, ResultChange } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';

const tiebreakerSlot = (loaded: LoadedPool) =>
  slotsOf(loaded).find(({ isTiebreaker }) => isTiebreaker);

export function recordTiebreakerAnswer(
  tx: Tx,
  loaded: LoadedPool,
  answer: number | null | undefined,
): ResultChange[] {
  const { pool, engine } = loaded;
  const slot = tiebreakerSlot(loaded);
  const old = pool.tiebreakerAnswer;
  if (!slot || answer == null || answer === old) return [];
  engine.lockTiebreaker?.(tx, loaded);
  pool.tiebreakerAnswer = answer;
  const message = `Tiebreaker answer: ${answer}${old === null ? '' : `, corrected from ${old}`}`;
  return [{ subject: 'tiebreaker', week: slot.week, correction: old !== null, message }];
}

/** Measures each guess against the answer. A void tiebreaker game skips the tiebreak. */
export async function gradeTiebreakerGuesses(tx: Tx, loaded: LoadedPool) {
  const { id, tiebreakerAnswer } = loaded.pool;
  if (tiebreakerAnswer === null) return;
  const miss = sql`abs(tiebreaker_pick - ${tiebreakerSlot(loaded)?.voided ? null : tiebreakerAnswer}::int)`;
  await tx.rows(sql`
    update pool_participants set tiebreaker_miss = ${miss}
    where pool_id = ${id} and tiebreaker_miss is distinct from ${miss}`);
}

export async function needsTiebreakerAnswer(tx: Tx, loaded: LoadedPool) {
  const { pool } = loaded;
  const slot = tiebreakerSlot(loaded);
  if (!slot || slot.voided || pool.tiebreakerAnswer !== null) return false;
  // Only those who reach the score of the last paid place can be separated to any effect.
  const inReach = await tx.rows<{ score: number; tiebreakerPick: number | null }>(sql`
    select current_score as score, tiebreaker_pick from pool_participants where pool_id = ${pool.id}
    order by current_score desc fetch first (${pool.prizePlaces.length}::int) rows with ties`);
  return tiebreakerMatters(inReach, pool.prizePlaces);
}
