import { defineEntity, p } from '@mikro-orm/core';
import { User } from '#server/people/accounts/entities.ts';
import { reference, uuidKey, withDefaults } from '#server/platform/database/columns.ts';
import { Pool, PoolLogLine } from '../records/pool.ts';

export const Dispute = withDefaults(
  defineEntity({
    name: 'Dispute',
    tableName: 'pool_disputes',
    properties: {
      id: uuidKey(),
      poolId: reference(Pool, 'poolId').index(),
      userId: reference(User, 'userId'),
      logId: reference(PoolLogLine, 'logId'),
      reason: p.text(),
      createdAt: p.datetime(),
      /** This is null while the dispute is open. */
      upheld: p.boolean().nullable(),
    },
    uniques: [{ properties: ['logId', 'userId'] }],
  }),
);
