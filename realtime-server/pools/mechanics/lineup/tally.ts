import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { gamesOf } from '../loaded-pool.ts';
import { type LoadedLineups, loadLines } from './board.ts';

interface Worth {
  week: string;
  playerId: string;
  points: number;
}

/** For each entry, the sum of what its players are worth. A void game's players are worth nothing. */
export function totals(loaded: LoadedLineups, worth: Worth[]) {
  const weeks = new Set(worth.map(({ week }) => week));
  const scoring = gamesOf(loaded).filter(
    ({ week, status }) => weeks.has(week) && status !== 'void',
  );
  return sql`
    select p.participant_id, sum(w.points) as points
    from jsonb_to_recordset(${json(worth)}) as w (week text, "playerId" text, points int)
      join lineup_picks p on p.week = w.week and p.player_id = w."playerId"
    where p.game_id = any(${scoring.map(({ id }) => id)}) group by 1`;
}

export async function shiftTallies(tx: Tx, loaded: LoadedLineups, shifts: Worth[]) {
  if (shifts.length === 0) return;
  await tx.rows(sql`
    update pool_participants e set current_score = current_score + shift.points
    from (${totals(loaded, shifts)}) shift where e.id = shift.participant_id`);
}

export async function recount(tx: Tx, loaded: LoadedLineups) {
  const { pool } = loaded;
  const worth = (await loadLines(tx, pool.id)).map(({ line, ...who }) => ({
    ...who,
    points: pointsOf(line, pool),
  }));
  await tx.rows(sql`
    with total as materialized (${totals(loaded, worth)})
    update pool_participants e set current_score = coalesce(total.points, 0)
    from pool_participants seated left join total on total.participant_id = seated.id
    where e.id = seated.id and seated.pool_id = ${pool.id} and e.current_score <> coalesce(total.points, 0)`);
}
