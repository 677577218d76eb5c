import { mapInSlices } from '#server/platform/clock.ts';
import { defineEntity, p } from '@mikro-orm/core';
import { pointsDropped } from '#domain/pools/weekly.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { reference, uuidKey } from '#server/platform/database/columns.ts';
import { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { weeksPlayedOut } from '../mechanics/loaded-pool.ts';
import { announceStandings } from '../records/announce.ts';
import { Pool } from '../records/pool.ts';
import type { StoredScores } from '../records/prizes.ts';
import { storedScores, weekContenders } from './week-table.ts';

/** A pool that drops weeks keeps each finished one's scores, so that it is counted only once. */
export const WeekScores = defineEntity({
  name: 'WeekScores',
  tableName: 'week_scores',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    week: p.text(),
    scores: p.json<StoredScores>(),
  },
  uniques: [{ properties: ['poolId', 'week'] }],
});

/** Brings the stored weeks into line with those played out, and returns whether any changed. */
async function storeWeeks(tx: Tx, loaded: LoadedPool, changedWeeks: readonly string[]) {
  const { id } = loaded.pool;
  const played = weeksPlayedOut(loaded);
  const stored = await tx.rows<{ week: string }>(
    sql`select week from week_scores where pool_id = ${id}`,
  );
  const kept = weeksOf(stored).filter(
    (week) => played.includes(week) && !changedWeeks.includes(week),
  );
  if (kept.length === stored.length && kept.length === played.length) return false;

  await tx.rows(
    sql`delete from week_scores where pool_id = ${id} and week <> all(${kept}::text[])`,
  );
  for (const week of played.filter((one) => !kept.includes(one))) {
    const scores = storedScores(await weekContenders(tx, loaded, week));
    await tx.rows(
      sql`insert into week_scores (pool_id, week, scores) values (${id}, ${week}, ${json(scores)})`,
    );
  }
  return true;
}

/** Takes each entry's worst weeks out of its score, after counting the changed weeks again. */
export async function dropWorstWeeks(tx: Tx, loaded: LoadedPool, changedWeeks: readonly string[]) {
  const { pool } = loaded;
  if (pool.dropWorstWeeks === 0 || !(await storeWeeks(tx, loaded, changedWeeks))) return;
  const weeks = weeksPlayedOut(loaded);
  // Someone who joined after a week has no score in it, which counts as nothing.
  const scoresOf = new Map<number, number[]>();
  for (const [at, week] of weeks.entries()) {
    const { scores } = await tx.one<{ scores: StoredScores }>(
      sql`select scores from week_scores where pool_id = ${pool.id} and week = ${week}`,
    );
    await mapInSlices(scores, ([seat, score]) => {
      const own = scoresOf.get(seat) ?? weeks.map(() => 0);
      own[at] = score;
      scoresOf.set(seat, own);
    });
  }
  const dropped = await mapInSlices([...scoresOf], ([seat, own]) => ({
    seat,
    points: pointsDropped(own, pool.dropWorstWeeks),
  }));
  await tx.rows(sql`
    with given as materialized (
      select * from jsonb_to_recordset(${json(dropped)}) as (seat bigint, points int))
    update pool_participants e set dropped_score = coalesce(points, 0),
      current_score = e.current_score + e.dropped_score - coalesce(points, 0)
    from pool_participants seated left join given using (seat)
    where e.id = seated.id and seated.pool_id = ${pool.id} and e.dropped_score <> coalesce(points, 0)`);
  announceStandings(tx, pool);
}
