import {
  canFill,
  type Place,
  type Player,
  type Position,
  teamGameFinder,
} from '#domain/mechanics/lineup/players.ts';
import { locksItsPlayers } from '#domain/mechanics/lineup/sheet.ts';
import { countingGames } from '#domain/pools/games.ts';
import { isLocked } from '#domain/pools/slots.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import type { LoadedPool } from '../engine.ts';
import { HAS_PLAYED } from './board.ts';

interface Link {
  week: string;
  place: Place;
  playerId: string;
  gameId: string;
  team: string;
  /** This was his team when the pick was last linked to a game. */
  pickedTeam: string | null;
  position: Position;
  active: boolean;
  played: boolean;
}

/**
 * Ties players who are leaving their teams to the games that have locked, whether or not they have
 * statistics, so that nobody gets a second game in a week.
 */
export async function tieToLockedGames(tx: Tx, loaded: LoadedPool, leaving: readonly Player[]) {
  const locked = loaded.games.filter((game) => locksItsPlayers(game, loaded.pool, tx.now()));
  const gameOfTeam = teamGameFinder(locked);
  const ties = weeksOf(locked).flatMap((week) =>
    leaving.flatMap(({ id: playerId, team }) => {
      const game = gameOfTeam(week, team);
      return game ? { week, playerId, gameId: game.id } : [];
    }),
  );
  await tx.rows(sql`
    insert into player_weeks as w (pool_id, line, week, player_id, game_id)
    select ${loaded.pool.id}, '{}', *
    from jsonb_to_recordset(${json(ties)}) as (week text, "playerId" text, "gameId" uuid)
    on conflict (pool_id, week, player_id) do update set game_id = excluded.game_id where not ${HAS_PLAYED}`);
}

/**
 * After a trade or a change of schedule, an unlocked pick follows its player to his new game,
 * or is cleared if he has none left to play that week. Returns the entries that this changed.
 */
export async function relinkPicks(tx: Tx, loaded: LoadedPool): Promise<string[]> {
  const unlocked = loaded.games.filter((game) => !isLocked(game, loaded.pool, tx.now()));
  const gameOfTeam = teamGameFinder(countingGames(loaded.pool, unlocked));
  const inUnlocked = idsOf(unlocked);
  const links = await tx.rows<Link>(sql`
    select distinct p.week, p.place, p.player_id, p.game_id, n.team, n.position, n.active,
      p.team as picked_team, coalesce(${HAS_PLAYED}, false) as played
    from lineup_picks p join nfl_players n on n.id = p.player_id
      left join player_weeks w on w.pool_id = ${loaded.pool.id} and w.week = p.week and w.player_id = p.player_id
    where p.game_id = any(${inUnlocked})`);

  const changed = new Set<string>();
  for (const { week, place, playerId, gameId, pickedTeam, ...player } of links) {
    const { team, position, active, played } = player;
    const game = active && !played && canFill(place, position) ? gameOfTeam(week, team) : undefined;
    if (game?.id === gameId && (pickedTeam ?? team) === team) continue;
    const rows = await tx.rows<{ participantId: string }>(sql`
      ${game ? sql`update lineup_picks set game_id = ${game.id}, team = ${team}` : sql`delete from lineup_picks`}
      where game_id = ${gameId} and player_id = ${playerId} and place = ${place}
      returning participant_id`);
    for (const { participantId } of rows) changed.add(participantId);
  }
  return [...changed];
}
