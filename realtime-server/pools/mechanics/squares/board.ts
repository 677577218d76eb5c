import { randomBytes } from 'node:crypto';
import { defineEntity, p } from '@mikro-orm/core';
import type { PeriodScores } from '#domain/fixtures/fixture.ts';
import { hashOf, type Digits } from '#domain/mechanics/squares/draw.ts';
import { finalScoreOf, type GameScores } from '#domain/mechanics/squares/periods.ts';
import type { SquaresView } from '#domain/mechanics/squares/routes.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { reference, uuidKey, type Entity } from '#server/platform/database/columns.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { loadGames, PoolGame } from '../../records/games.ts';
import { Pool } from '../../records/pool.ts';

/** The secret is kept apart from the pool's row, which is read and shown in many places. */
export const SquaresGrid = defineEntity({
  name: 'SquaresGrid',
  tableName: 'squares_grids',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId').unique(),
    secret: p.text(),
    /** These are null until the draw. */
    digits: p.json<Digits>().nullable(),
    periodScores: p.json<PeriodScores>(),
    /** A paid period keeps its square, whatever score is corrected later. */
    paid: p.json<Record<string, number>>(),
  },
});

export type Holder = SquaresView['squares'][number];

export interface SquaresBoard {
  grid: Entity<typeof SquaresGrid>;
  holders: Holder[];
}

/** A pool that changes to another type and back gets a new secret, since its old may be known. */
export async function prepareGrid(tx: Tx, { id: poolId }: Pool) {
  await tx.rows(sql`delete from squares_grids where pool_id = ${poolId}`);
  const secret = randomBytes(32).toString('hex');
  tx.em.create(SquaresGrid, { poolId, secret, digits: null, periodScores: {}, paid: {} });
}

export async function loadSquares(db: Db, { id: poolId }: Pool): Promise<SquaresBoard> {
  const holders = await db.rows<Holder>(sql`
    select e.square, e.id as entry_id, e.user_id, u.username, e.team_name
    from pool_participants e join users u on u.id = e.user_id where e.pool_id = ${poolId} order by 1`);
  return { holders, grid: await db.em.findOneOrFail(SquaresGrid, { poolId }) };
}

export const scoresOf = ({ grid }: SquaresBoard, [game]: readonly PoolGame[]): GameScores => ({
  ...grid.periodScores,
  ...(game && finalScoreOf(game)),
});

export function presentSquares(board: SquaresBoard, games: readonly PoolGame[]): SquaresView {
  const { secret, digits, paid } = board.grid;
  return {
    commitment: hashOf(secret),
    ...(digits && { secret, ...digits }),
    squares: board.holders,
    periodScores: scoresOf(board, games),
    paid,
  };
}

/** Sends the grid as it stands at the commit. A pool of any other type has none. */
export function announceSquares(tx: Tx, pool: Pool) {
  if (!hasSquares(pool)) return;
  const stream = `pool:${pool.id}` as const;
  tx.beforeCommit(`${stream} board`, async () => {
    const board = presentSquares(await loadSquares(tx, pool), await loadGames(tx, pool.id));
    publish(tx, stream, 'board:updated', { board });
  });
}
