import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { gamesOf } from '../loaded-pool.ts';
import { type Earned, outlookByAddingUp } from '../outlook.ts';
import {
  type LineupBoard,
  type LoadedLineups,
  loadLines,
  type PlayerLine,
  playersWithLines,
} from './board.ts';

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

type Line = Omit<PlayerLine, 'gameId'>;

function earnedBy(db: Db, loaded: LoadedLineups, lines: Line[]) {
  const worth = lines.map(({ week, playerId, line }) => ({
    week,
    playerId,
    points: pointsOf(line, loaded.pool),
  }));
  return db.rows<Earned>(totals(loaded, worth));
}

export const lineupOutlook = outlookByAddingUp<LineupBoard>({
  week: async (db, loaded, week) => earnedBy(db, loaded, await loadLines(db, loaded.pool.id, week)),

  async live(db, loaded, live) {
    const lines: Line[] = [];
    for (const week of new Set(live.map((game) => game.week))) {
      // A line that an administrator has entered is in the real tally already.
      const held = await playersWithLines(db, loaded.pool.id, week);
      const boxScores = live.flatMap((game) => (game.week === week && game.boxScore) || []);
      for (const [playerId, line] of boxScores.flatMap((box) => Object.entries(box.lines)))
        if (!held.has(playerId)) lines.push({ week, playerId, line });
    }
    // Only picks that have locked count, even those of a player who has since changed teams.
    return earnedBy(db, { ...loaded, games: live }, lines);
  },
});
