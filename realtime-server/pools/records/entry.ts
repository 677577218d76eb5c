import { defineEntity, p } from '@mikro-orm/core';
import { User } from '#server/people/accounts/entities.ts';
import {
  type Entity,
  reference,
  sats,
  serial,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import { Pool } from './pool.ts';

/** One seat in one pool. The specification calls it a participant. */
export const Entry = withDefaults(
  defineEntity({
    name: 'Entry',
    tableName: 'pool_participants',
    properties: {
      id: uuidKey(),
      poolId: reference(Pool, 'poolId'),
      userId: reference(User, 'userId').index(),
      seat: serial(),
      teamName: p.text().nullable(),
      joinedAt: p.datetime(),

      /** What it has put into the pot, rebuy included, and so what a refund returns. */
      paidSats: sats(),

      sheetVersion: p.integer().default(0),
      tiebreakerPick: p.integer().nullable(),

      /** In hundredths of a point. */
      score: p.integer().fieldName('current_score').default(0),
      /** The most that the score can still become, for a mechanic that works it out. */
      maxScore: p.integer().nullable(),
      hits: p.integer().default(0),
      tiebreakerMiss: p.integer().nullable(),
      eliminatedWeek: p.integer().nullable(),
      /** The week of the elimination that the rebuy undid. */
      rebuyWeek: p.integer().nullable(),
      /** The wipe-out that it rebought from. Until it survives a week, it ranks as out in that one. */
      wipeOutWeek: p.integer().nullable(),
      /** The week of a rebuy that a correction refunded, and until when it can be taken back. */
      refundedRebuyWeek: p.integer().nullable(),
      rebuyHeldUntil: p.datetime().nullable(),
    },
    uniques: [{ properties: ['poolId', 'userId'] }],
  }),
);

export type Entry = Entity<typeof Entry>;

/** An administrator who has seen a pool's picks before they locked, and so cannot join it. */
export const Onlooker = defineEntity({
  name: 'Onlooker',
  tableName: 'pool_onlookers',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    userId: reference(User, 'userId'),
  },
  uniques: [{ properties: ['poolId', 'userId'] }],
});
