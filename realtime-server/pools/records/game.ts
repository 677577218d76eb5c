import { defineEntity, p } from '@mikro-orm/core';
import type { GameStatus, Outcome, ResultSource } from '#domain/pools/games.ts';
import { reference, uuidKey, withDefaults } from '#server/platform/database/columns.ts';
import type { Entity, Row } from '#server/platform/database/row.ts';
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
      gameTime: p.datetime(),
      pickDeadline: p.datetime(),
      timeConfirmed: p.boolean(),
      /** The earlier of the two times, unless a result came sooner or a postponement lifted it. */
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
