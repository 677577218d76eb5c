import type { LoadedPool } from '../engine.ts';
import { defineEntity, p } from '@mikro-orm/core';
import type { Sheet } from '#domain/mechanics/one-sheet/rules.ts';
import { type Entity, reference, uuidKey } from '#server/platform/database/columns.ts';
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

export type LoadedSheets = LoadedPool<PoolBoard | null>;
