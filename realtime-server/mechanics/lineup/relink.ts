import {
  canFill,
  fixtureFinder,
  type Place,
  type Position,
} from '#domain/mechanics/lineup/players.ts';
import { countingGames } from '#domain/pools/games.ts';
import { isLocked } from '#domain/pools/slots.ts';
import type { Tx } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import type { Play } from '../engine.ts';

interface Link {
  week: string;
  place: Place;
  playerId: string;
  gameId: string;
  team: string;
  position: Position;
  active: boolean;
}

/**
 * After a trade or a change of schedule, an unlocked pick follows its player to his new game,
 * or is cleared if he has none left to play that week. Returns the entries that this changed.
 */
export async function relinkPicks(tx: Tx, play: Play): Promise<string[]> {
  const unlocked = play.games.filter((game) => !isLocked(game, play.pool, tx.now()));
  const fixtureOf = fixtureFinder(countingGames(play.pool, unlocked));
  const inUnlocked = unlocked.map(({ id }) => id);
  const links = await tx.rows<Link>(sql`
    select distinct p.week, p.place, p.player_id, p.game_id, n.team, n.position, n.active
    from lineup_picks p join nfl_players n on n.id = p.player_id where p.game_id = any(${inUnlocked})`);

  const changed = new Set<string>();
  for (const { week, place, playerId, gameId, team, position, active } of links) {
    const game = active && canFill(place, position) ? fixtureOf(week, team) : undefined;
    if (game?.id === gameId) continue;
    const rows = await tx.rows<{ participantId: string }>(sql`
      ${game ? sql`update lineup_picks set game_id = ${game.id}` : sql`delete from lineup_picks`}
      where game_id = ${gameId} and player_id = ${playerId} and place = ${place}
      returning participant_id`);
    for (const { participantId } of rows) changed.add(participantId);
  }
  return [...changed];
}
