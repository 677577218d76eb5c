import { outcomeName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Pool } from './pool.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import type { PoolGame } from './game.ts';

function resultName(game: PoolGame): string {
  if (game.outcome) return outcomeName(game, game.outcome);
  return game.status === 'void' ? 'void' : 'pending';
}

export const presentGame = (game: PoolGame, pool: Pool): GameView => ({
  id: game.id,
  poolId: game.poolId,
  gameId: game.gameId,
  week: game.week,
  homeTeam: game.homeTeam,
  awayTeam: game.awayTeam,
  gameTime: game.gameTime.toISOString(),
  pickDeadline: game.pickDeadline.toISOString(),
  locksAt: game.locksAt?.toISOString() ?? null,
  timeConfirmed: game.timeConfirmed,
  status: game.status,
  outcome: game.outcome,
  result: resultName(game),
  homeScore: game.homeScore,
  awayScore: game.awayScore,
  spread: game.spread,
  fixtureId: game.fixtureId,
  resultSource: game.resultSource,
  isTiebreaker: game.isTiebreaker,
  tiebreakerQuestion: game.isTiebreaker ? pool.tiebreakerQuestion : null,
  tiebreakerAnswer: game.isTiebreaker ? pool.tiebreakerAnswer : null,
});

/** A week at a time: a season's games are too much to send to every viewer at each result. */
export function announceWeek(tx: Tx, loaded: { pool: Pool; games: PoolGame[] }, week: string) {
  const stream = `pool:${loaded.pool.id}` as const;
  tx.beforeCommit(`${stream} games ${week}`, () => {
    const games = loaded.games.filter((game) => game.week === week);
    const data = { week, games: games.map((game) => presentGame(game, loaded.pool)) };
    publish(tx, stream, 'games:updated', data, week);
  });
}
