import type { Fixture, Replaceable } from '#domain/fixtures/fixture.ts';
import { STATISTIC_IDS } from '#domain/mechanics/lineup/points.ts';
import type { Db } from '#server/platform/database/database.ts';
import { gamesOf } from '../loaded-pool.ts';
import { type LoadedLineups, loadLines, playersWithLines, statisticsSubject } from './board.ts';

const NOTHING = Object.fromEntries(STATISTIC_IDS.map((id) => [id, 0]));

/**
 * A final box score completes its game, and replaces any other lines. Where an administrator has
 * entered lines for that game, those stand, and so it is for them to say when it is complete.
 */
export async function resultsFromBoxScore(
  db: Db,
  loaded: LoadedLineups,
  { id, boxScore }: Fixture,
  replaceable: Replaceable,
) {
  const game = gamesOf(loaded).find(({ fixtureId }) => fixtureId === id);
  if (!game || !boxScore?.final || game.status !== 'final') return undefined;
  const { week } = game;
  const subject = statisticsSubject(game.id);
  const found = (byPlayer: (readonly [string, object])[], complete: boolean) => ({
    body: { week, statistics: Object.fromEntries(byPlayer), complete: { [game.id]: complete } },
    subjects: [subject],
  });

  const sent = Object.entries(boxScore.lines);
  if (replaceable(subject)) {
    const lines = await loadLines(db, loaded.pool.id, week);
    const held = lines.filter(({ gameId }) => gameId === game.id);
    const wiped = held.map(({ playerId }) => [playerId, NOTHING] as const);
    const whole = sent.map(([player, line]) => [player, { ...NOTHING, ...line }] as const);
    return found([...wiped, ...whole], true);
  }
  if (loaded.board.complete.has(game.id)) return undefined;
  const held = await playersWithLines(db, loaded.pool.id, week);
  const missing = sent.filter(([playerId]) => !held.has(playerId));
  return found(missing, missing.length === sent.length);
}
