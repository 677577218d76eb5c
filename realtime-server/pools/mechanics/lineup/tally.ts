import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import type { Earned } from '../engine.ts';
import { gamesOf } from '../loaded-pool.ts';
import { outlookByAddingUp, setTallies } from '../tallies.ts';
import {
  type LineupBoard,
  type LoadedLineups,
  loadLines,
  type PlayerLine,
  playersWithLines,
} from './board.ts';

type Line = Omit<PlayerLine, 'gameId'>;
type Worth = { week: string; playerId: string; points: number };

/** Selects what each entry's players are worth in all. Those in a void game are worth nothing. */
export function lineupTotals(loaded: LoadedLineups, worth: Worth[]) {
  const weeks = new Set(worth.map(({ week }) => week));
  const scoring = gamesOf(loaded).filter(
    ({ week, status }) => weeks.has(week) && status !== 'void',
  );
  const playerIds = [...new Set(worth.map(({ playerId }) => playerId))];
  return sql`
    select p.participant_id, sum(w.points) as points, 0 as hits
    from jsonb_to_recordset(${json(worth)}) as w (week text, "playerId" text, points int)
      join lineup_picks p on p.week = w.week and p.player_id = w."playerId"
    where p.game_id = any(${idsOf(scoring)}) and p.player_id = any(${playerIds}) group by 1`;
}

const worthOf = (lines: Line[], pool: Pool): Worth[] =>
  lines.map(({ week, playerId, line }) => ({ week, playerId, points: pointsOf(line, pool) }));

export async function recount(tx: Tx, loaded: LoadedLineups) {
  const worth = worthOf(await loadLines(tx, loaded.pool.id), loaded.pool);
  await setTallies(tx, loaded.pool.id, lineupTotals(loaded, worth));
}

const earnedBy = (db: Db, loaded: LoadedLineups, lines: Line[]) =>
  db.rows<Earned>(lineupTotals(loaded, worthOf(lines, loaded.pool)));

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
