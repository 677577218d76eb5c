import type { Fixture } from '#domain/fixtures/fixture.ts';
import type { Db } from '../../platform/database/database.ts';
import { gamesOf } from '../engine.ts';
import { playersWithLines, type LineupPlay } from './board.ts';

/**
 * A final box score completes its game. Where an administrator has entered lines for that game,
 * those stand, and so it is for them to say when it is complete.
 */
export async function resultsFromBoxScore(db: Db, play: LineupPlay, { id, boxScore }: Fixture) {
  const game = gamesOf(play).find(({ fixtureId }) => fixtureId === id);
  if (!game || !boxScore?.final || game.status === 'void' || play.board.has(game.id))
    return undefined;
  const held = await playersWithLines(db, play.pool.id, game.week);
  const sent = Object.entries(boxScore.lines);
  const missing = sent.filter(([playerId]) => !held.has(playerId));
  return {
    week: game.week,
    statistics: Object.fromEntries(missing),
    complete: { [game.id]: missing.length === sent.length },
  };
}
