import { hotSql, identifier, joinSql, json, snakeCase } from '#server/platform/database/sql.ts';
import { defineEntity, p, Utils } from '@mikro-orm/core';
import {
  byKickoff,
  type GameStatus,
  type Outcome,
  type ResultSource,
  scheduledLock,
} from '#domain/pools/games.ts';
import type { ScheduledGame } from '#domain/pools/schedule.ts';
import {
  type Entity,
  reference,
  type Row,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import type { Db, Gathering, Tx } from '#server/platform/database/database.ts';
import { StoredFixture } from '#server/sports/fixtures/entities.ts';
import { Pool } from './pool.ts';

export const PoolGame = withDefaults(
  defineEntity({
    name: 'PoolGame',
    tableName: 'pool_games',
    properties: {
      id: uuidKey(),
      poolId: reference(Pool, 'poolId'),
      gameId: p.text(),
      week: p.text(),
      homeTeam: p.text(),
      awayTeam: p.text(),
      title: p.text().nullable(),
      neutralSite: p.boolean().default(false),
      homeFirst: p.boolean().default(false),
      gameTime: p.datetime(),
      pickDeadline: p.datetime(),
      weekLocksAt: p.datetime().nullable(),
      isWeekTiebreaker: p.boolean().default(false),
      timeConfirmed: p.boolean(),
      /** This is the earliest of the three times, unless a result came sooner or it was postponed. */
      locksAt: p.datetime().nullable(),
      isTiebreaker: p.boolean(),
      spread: p.double().$type<number>().nullable(),
      status: p.text().$type<GameStatus>(),
      outcome: p.text().$type<Outcome>().nullable(),
      homeScore: p.integer().nullable(),
      awayScore: p.integer().nullable(),
      resultSource: p.text().$type<ResultSource>().nullable(),
      fixtureId: reference(StoredFixture, 'fixtureId').nullable().deleteRule('no action').index(),
      createdAt: p.datetime(),
    },
    uniques: [{ properties: ['poolId', 'gameId'] }],
    checks: [
      { name: 'pool_games_outcome', expression: "(status = 'final') = (outcome is not null)" },
    ],
  }),
);

/** Games are always read as rows, since a season of entities is slow. `changeGame` changes one. */
export type PoolGame = Row<Entity<typeof PoolGame>>;

export const loadGames = async (db: Db, poolId: string) =>
  (await db.rows<PoolGame>(hotSql`select * from pool_games where pool_id = ${poolId}`)).toSorted(
    byKickoff,
  );

const COLUMNS = joinSql(Object.keys(PoolGame.meta.properties).map(identifier));

/** Columns that no change names keep their values. */
const GAME_CHANGES: Gathering<[id: string, changes: Partial<PoolGame>]> = {
  table: 'pool_games',
  write(tx, items) {
    const given: Record<string, Record<string, unknown>> = {};
    for (const [id, changes] of items)
      for (const [field, value] of Object.entries(changes))
        (given[id] ??= {})[snakeCase(field)] = value;
    return tx.rows(hotSql`
      update pool_games game set (${COLUMNS}) = (
        select ${COLUMNS} from jsonb_populate_record(game, ${json(given)} -> game.id::text))
      where id = any(${Object.keys(given)})`);
  },
};

/** Saves a change to a game, and shows it in the row as well. */
export function changeGame(tx: Tx, game: PoolGame, changes: Partial<PoolGame>) {
  const { id } = game;
  // A game that was added in this transaction is an entity, and is saved as one.
  if (!Utils.isEntity(game)) tx.gather(GAME_CHANGES, [id, { ...changes }]);
  Object.assign(game, changes);
}

export const addGame = (tx: Tx, poolId: string, game: ScheduledGame) =>
  tx.em.create(PoolGame, {
    ...game,
    poolId,
    locksAt: scheduledLock(game),
    status: 'scheduled',
    createdAt: tx.now(),
  });
