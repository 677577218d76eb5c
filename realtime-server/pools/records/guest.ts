import { defineEntity, p } from '@mikro-orm/core';
import { User } from '#server/people/accounts/entities.ts';
import { reference, uuidKey } from '#server/platform/database/columns.ts';
import { Pool } from './pool.ts';

/** Someone with no seat who has been let into a pool, or shut out of it. */
export const Guest = defineEntity({
  name: 'Guest',
  tableName: 'pool_guests',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    userId: reference(User, 'userId'),
    barred: p.boolean().default(false),
  },
  uniques: [{ properties: ['poolId', 'userId'] }],
});
