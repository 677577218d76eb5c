import { defineEntity, p } from '@mikro-orm/core';
import type { GiftStatus } from '#domain/protocol/gifts.ts';
import type { Account } from '#server/money/ledger/accounts.ts';
import { User } from '#server/people/accounts/entities.ts';
import {
  reference,
  sats,
  serial,
  uuidKey,
  withDefaults,
  type Entity,
} from '#server/platform/database/columns.ts';
import { Pool } from './pool.ts';

/** A gift is an entry fee that one person has paid for another. Its entry takes the same id. */
export const Gift = withDefaults(
  defineEntity({
    name: 'Gift',
    tableName: 'pool_gifts',
    properties: {
      id: uuidKey(),
      position: serial(),
      poolId: reference(Pool, 'poolId').index(),
      giverId: reference(User, 'giverId'),
      code: p.text().unique(),
      sats: sats(),
      note: p.text().nullable(),
      status: p.text().$type<GiftStatus>(),
      claimerId: reference(User, 'claimerId').nullable().deleteRule('no action'),
      createdAt: p.datetime(),
    },
  }),
);

export type Gift = Entity<typeof Gift>;

/** Unclaimed gifts wait here, beside the pot and no part of it. */
export const giftAccount = (poolId: string): Account => `pot:${poolId}:gifts`;
