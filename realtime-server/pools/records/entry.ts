import { defineEntity, p } from '@mikro-orm/core';
import type { WeekGuesses } from '#domain/pools/weekly.ts';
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

/** An entry is one seat in one pool. The specification calls it a participant. */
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
      /** In a squares pool, an entry is one square, from 0 to 99. */
      square: p.integer().nullable(),
      joinedAt: p.datetime(),

      /** A refund returns this: all that the entry has put into the pot, rebuy included. */
      paidSats: sats(),

      /** This person paid the entry fee as a gift, and gets it back if it is refunded. */
      giverId: reference(User, 'giverId').nullable().deleteRule('no action'),
      sheetVersion: p.integer().default(0),
      tiebreakerPick: p.integer().nullable(),
      weekGuesses: p.json<WeekGuesses>().nullable(),
      autoPickedWeeks: p.json<string[]>().nullable(),

      /** The score is in hundredths of a point. */
      score: p.integer().fieldName('current_score').default(0),
      /** Its worst weeks earned this much, which the score leaves out. */
      droppedScore: p.integer().default(0),
      /** This adds up what each pick can still earn, if known. An engine's `mostPossible` overrides it. */
      maxScore: p.integer().nullable(),
      hits: p.integer().default(0),
      tiebreakerMiss: p.integer().nullable(),
      eliminatedWeek: p.integer().nullable(),
      spareLivesLost: p.json<number[]>().nullable(),
      /** The rebuy undid an elimination in this week. */
      rebuyWeek: p.integer().nullable(),
      /** It rebought after all fell in this week, and ranks as out then until it survives one. */
      wipeOutWeek: p.integer().nullable(),
      /** A correction refunded this week's rebuy. It can be taken back until `rebuyHeldUntil`. */
      refundedRebuyWeek: p.integer().nullable(),
      rebuyHeldUntil: p.datetime().nullable(),
    },
    indexes: [
      { properties: ['poolId', 'userId'] },
      { properties: ['poolId', 'seat'] },
      {
        name: 'pool_participants_square_index',
        expression:
          'create unique index pool_participants_square_index on pool_participants (pool_id, square) where square is not null',
      },
    ],
  }),
);

export type Entry = Entity<typeof Entry>;

/** An onlooker is an administrator who saw a pool's unlocked picks, and so cannot join it. */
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
