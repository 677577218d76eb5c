import { z } from 'zod';
import { EARLY_PERIODS, type Fixture, type Replaceable } from '#domain/fixtures/fixture.ts';
import { squaresResultsInput } from '#domain/mechanics/squares/index.ts';
import {
  FINAL,
  PERIODS,
  whyImpossible,
  type GameScores,
} from '#domain/mechanics/squares/periods.ts';
import { matchupName, scoreInOrder, scoreLine } from '#domain/pools/games.ts';
import { sameValue } from '#domain/pools/merge.ts';
import { conflict, invalid } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { PoolGame } from '../../records/games.ts';
import type { LoadedPool, ResultChange } from '../engine.ts';
import { applyGameResults, lockGame, readResultsFor } from '../game-results.ts';
import { announceSquares, scoresOf, type SquaresBoard } from './board.ts';

type Loaded = LoadedPool<SquaresBoard>;

/** Reads the final score from either place, since a fixture sends it as any game's result. */
function readFinal(loaded: Loaded, body: z.output<typeof squaresResultsInput>) {
  const {
    periodScores: { final },
    gameResults,
    gameScores,
  } = body;
  const { id = '' } = loaded.games[0] ?? {};
  const results = readResultsFor(loaded, {
    gameResults: { ...gameResults, ...(final === null && { [id]: 'pending' }) },
    gameScores: { ...gameScores, ...(final && { [id]: final }) },
  });
  if ([...results.values()].some(({ outcome, homeScore }) => outcome && homeScore === null))
    throw invalid('periodScores.final', 'Squares need the final score, not only the winner');
  return results;
}

/** A creator can move the pool's own kickoff, but not that of its fixture. */
async function realKickoff(db: Db, { gameTime, fixtureId }: PoolGame) {
  const { kickoff } = await db.one<{ kickoff: Date }>(sql`
    select greatest(${gameTime}, max(game_time)) as kickoff from fixtures where id = ${fixtureId}`);
  return kickoff;
}

export async function recordScores(tx: Tx, loaded: Loaded, sent: unknown): Promise<ResultChange[]> {
  const {
    board,
    games: [game],
  } = loaded;
  if (!game) return [];
  const body = parse(squaresResultsInput, sent);
  const changes = EARLY_PERIODS.flatMap((id): ResultChange | [] => {
    const [old, next] = [board.grid.periodScores[id], body.periodScores[id]];
    if (next === undefined || sameValue(old ?? null, next)) return [];
    const { [id]: _old, ...others } = board.grid.periodScores;
    board.grid.periodScores = next ? { ...others, [id]: next } : others;
    const week = PERIODS.find((period) => period.id === id)?.name ?? id;
    const was = old ? `, corrected from ${scoreInOrder(game, old)}` : '';
    const message = `${week}: ${next ? scoreLine(game, next) : 'no score'}${was}`;
    return { subject: id, week, message, correction: old !== undefined };
  });
  const ofGame = applyGameResults(tx, loaded, readFinal(loaded, body));
  changes.push(...ofGame.map((change) => ({ ...change, week: FINAL.name })));
  if (changes.length === 0) return [];

  // A fixture's final is never refused. If it cannot follow the periods, the pool waits for them.
  const impossible =
    Object.keys(body.periodScores).length > 0 && whyImpossible(scoresOf(board, [game]));
  if (impossible) throw invalid(`periodScores.${impossible.id}`, impossible.message);
  // Sales can close long before kickoff, which is when other pools lock.
  if (loaded.byCreator && (await realKickoff(tx, game)) > tx.now())
    throw conflict('not_locked', `${matchupName(game)} has not started, so its scores must wait`);
  if (Object.keys(board.grid.periodScores).length > 0) lockGame(tx, loaded, game);
  announceSquares(tx, loaded.pool);
  return changes;
}

/** Gives the periods that the game's fixture decides, even those that a creator had right. */
export function scoresFrom(
  { board, games, pool }: Loaded,
  fixture: Fixture,
  replaceable: Replaceable,
) {
  if (games[0]?.fixtureId !== fixture.id) return undefined;
  const subjects = EARLY_PERIODS.filter((id) => {
    const shared = fixture.periodScores?.[id];
    const takenBack = !shared && pool.rulings[id] === 'fixture';
    return replaceable(id) && (shared ?? takenBack);
  });
  const periodScores = Object.fromEntries(
    subjects.map((id) => [id, fixture.periodScores?.[id] ?? null]),
  );
  const after = { ...scoresOf(board, games), ...periodScores } as GameScores;
  return subjects.length > 0 && !whyImpossible(after)
    ? { body: { periodScores }, subjects }
    : undefined;
}
