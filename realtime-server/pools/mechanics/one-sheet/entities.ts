import type { LoadedPool } from '../engine.ts';
import { defineEntity, p } from '@mikro-orm/core';
import type { Sheet } from '#domain/mechanics/one-sheet/rules.ts';
import { type Entity, reference, serialKey, uuidKey } from '#server/platform/database/columns.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { pickColumns } from '../pick-table.ts';

/** A pool that is picked whole, before one lock, keeps its teams and results here. */
export const PoolBoard = defineEntity({
  name: 'PoolBoard',
  tableName: 'pool_boards',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    /** An empty pool can change its type, and must not then read another type's teams. */
    poolType: p.text(),
    teams: p.json<object[]>(),
    results: p.json<object>(),
    pickDeadline: p.datetime(),
    /** This is the deadline, unless a result came sooner. */
    locksAt: p.datetime(),
  },
  uniques: [{ properties: ['poolId', 'poolType'] }],
});

export type PoolBoard = Entity<typeof PoolBoard>;

/** A sheet is one row, since its picks are valid only together. */
export const EntrySheet = defineEntity({
  name: 'EntrySheet',
  tableName: 'entry_sheets',
  properties: { ...pickColumns(), picks: p.json<Sheet<object>>() },
  uniques: [{ properties: ['participantId'] }],
});

/**
 * Once sheets have locked, each choice that anyone made has a row that lists who made it. A result
 * then reads only the choices whose worth it changes. The rows can always be rebuilt from the sheets.
 */
export const SheetChoice = defineEntity({
  name: 'SheetChoice',
  tableName: 'sheet_choices',
  properties: {
    id: serialKey(),
    poolId: p.uuid().index(),
    key: p.text(),
    choice: p.json<object>(),
    /** The tallies include these two figures for it. */
    points: p.integer(),
    possible: p.integer().nullable(),
    seats: p.array(Number).columnType('bigint[]'),
  },
});

export type LoadedSheets = LoadedPool<PoolBoard | null>;
