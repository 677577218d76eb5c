import { typeOf } from '#domain/pool-types/registry.ts';
import {
  describeResult,
  gameResultsInput,
  readGameResults,
  sameResult,
} from '#domain/pools/game-results.ts';
import {
  countingGames,
  type GameResult,
  type GameStatus,
  isDecided,
  matchupName,
  scheduledLock,
} from '#domain/pools/games.ts';
import { isLocked, lockMoment } from '#domain/pools/slots.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { changeGame, type PoolGame } from '../records/games.ts';
import { announceWeek } from '../records/present.ts';
import type { LoadedPool, ResultChange } from './engine.ts';

interface GameChange extends ResultChange {
  game: PoolGame;
  before: GameResult;
}

/** Returns a game's lock time after a result, which locks an open game and never reopens one. */
function lockAfter(tx: Tx, { pool }: LoadedPool, game: PoolGame, status: GameStatus) {
  if (isLocked(game, pool, tx.now())) return game.locksAt;
  if (status === 'postponed') return null;
  return status === 'scheduled' ? scheduledLock(game) : lockMoment(pool, tx.now());
}

/** Stores each result that is new, and says what it replaced. */
export function applyGameResults(tx: Tx, loaded: LoadedPool, results: Map<PoolGame, GameResult>) {
  const changes: GameChange[] = [];
  for (const [game, result] of results) {
    if (sameResult(game, result)) continue;
    const { status, outcome, homeScore, awayScore } = game;
    const before = { status, outcome, homeScore, awayScore };
    const correction = isDecided(before);
    const was = correction ? `, corrected from ${describeResult(game)}` : '';
    const message = `${matchupName(game)}: ${describeResult(game, result)}${was}`;

    changeGame(tx, game, { ...result, locksAt: lockAfter(tx, loaded, game, result.status) });
    announceWeek(tx, loaded, game.week);
    changes.push({ subject: game.id, game, before, week: game.week, correction, message });
  }
  return changes;
}

export function readResultsFor(loaded: LoadedPool, body: unknown) {
  const games = countingGames(loaded.pool, loaded.games);
  return readGameResults(games, parse(gameResultsInput, body), typeOf(loaded.pool).league);
}

/** Stops picks on a game that has no result yet, such as one that is under way. */
export function lockGame(tx: Tx, loaded: LoadedPool, game: PoolGame) {
  changeGame(tx, game, { locksAt: lockAfter(tx, loaded, game, 'final') });
  announceWeek(tx, loaded, game.week);
}

export function lockTiebreakerGame(tx: Tx, loaded: LoadedPool) {
  const game = loaded.games.find(({ isTiebreaker }) => isTiebreaker);
  if (game) lockGame(tx, loaded, game);
}
