import type { StatLine } from '#domain/mechanics/lineup/points.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { readFact } from '#server/platform/site-facts.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import type { LoadedPool } from '../engine.ts';

export interface LineupBoard {
  /** These are the row ids of the games whose statistics are complete. */
  complete: Set<string>;
  /** This changes with the player list, so that an open page knows to read the list again. */
  rosterVersion: string | null;
}

export type LoadedLineups = LoadedPool<LineupBoard>;

export async function loadBoard(db: Db, pool: { id: string }): Promise<LineupBoard> {
  const rows = await db.rows<{ id: string }>(sql`
    select g.id from complete_games c join pool_games g on g.id = c.game_id where g.pool_id = ${pool.id}`);
  return {
    complete: new Set(idsOf(rows)),
    rosterVersion: (await readFact(db, 'roster_version')) ?? null,
  };
}

export interface PlayerLine {
  week: string;
  playerId: string;
  line: StatLine;
  gameId: string | null;
}

/** A row with no statistics and no game was taken back, so it does not show that he played. */
export const HAS_PLAYED = sql`(w.line <> '{}' or w.game_id is not null)`;

export const loadLines = (db: Db, poolId: string, week?: string) =>
  db.rows<PlayerLine>(sql`
    select week, player_id, line, game_id from player_weeks w
    where pool_id = ${poolId} and ${HAS_PLAYED} ${week ? sql`and week = ${week}` : sql``}`);

/** Returns the weeks in which these players have had their game. */
export const weeksPlayed = (db: Db, poolId: string, playerIds: string[]) =>
  db.rows<Pick<PlayerLine, 'week' | 'playerId'>>(sql`
    select week, player_id from player_weeks w
    where pool_id = ${poolId} and player_id = any(${playerIds}) and ${HAS_PLAYED}`);

export async function playersWithLines(db: Db, poolId: string, week: string) {
  const lines = await loadLines(db, poolId, week);
  return new Set(
    lines.flatMap(({ playerId, line }) => (Object.keys(line).length > 0 ? playerId : [])),
  );
}

/** A game's statistics, and the mark that they are complete, share this subject in the log. */
export const statisticsSubject = (gameId: string) => `statistics ${gameId}`;
