import { defineEntity, p } from '@mikro-orm/core';
import type { WithdrawalView } from '#domain/protocol/withdrawals.ts';
import { User, UserSession } from '#server/people/accounts/entities.ts';
import {
  type Entity,
  reference,
  referenceByName,
  type Row,
  sats,
  serial,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import type { Account } from '../ledger/accounts.ts';

export const Withdrawal = withDefaults(
  defineEntity({
    name: 'Withdrawal',
    tableName: 'withdrawals',
    properties: {
      id: uuidKey(),
      position: serial(),
      userId: reference(User, 'userId'),
      /** The user's own, or the operator's. */
      account: p.text().$type<Account>(),
      poolId: referenceByName('Pool', 'poolId').nullable().deleteRule('no action'),
      idempotencyKey: p.text().nullable(),
      lightningAddress: p.text().nullable(),
      invoice: p.text(),
      /** Never used twice, even after a failure, so that the node's word on it has one meaning. */
      paymentHash: p.text().unique(),
      expiresAt: p.datetime(),
      amount: sats(),
      feeCap: sats(),
      fee: sats().default(0),
      status: p.text().$type<WithdrawalView['status']>(),
      /** Why it failed or, while it is pending, why it will if the node turns out not to know it. */
      reason: p.text().nullable(),
      /** Only the node that was to send it can say what became of it. */
      nodeKey: p.text(),
      attempts: p.integer().default(0),
      /** Until when the server that made the last attempt may still be sending. */
      claimedUntil: p.datetime().nullable(),
      /** Once the node has known of it, the node's "absent" means lost records, and not "never sent". */
      seenInFlight: p.boolean().default(false),
      /** For the operator: what last went wrong while it was pending. */
      note: p.text().nullable(),
      /** When the sweep must next look at it. Null once it has ended. */
      checkAt: p.datetime().nullable().index(),
      createdAt: p.datetime(),
    },
    indexes: [{ properties: ['userId', 'position'] }],
    uniques: [{ properties: ['userId', 'idempotencyKey'] }],
  }),
);

export type Withdrawal = Row<Entity<typeof Withdrawal>>;

/** Whoever holds the link can empty the balance, so it is stored hashed and ends with its session. */
export const WithdrawLink = defineEntity({
  name: 'WithdrawLink',
  tableName: 'withdraw_links',
  properties: {
    id: uuidKey(),
    userId: reference(User, 'userId').unique(),
    sessionId: reference(UserSession, 'sessionId').deleteRule('cascade').index(),
    k1Hash: p.text().unique().fieldName('k1_hash'),
    maxSats: sats(),
    expiresAt: p.datetime(),
  },
});

/** A prize that has yet to be sent to its winner's Lightning address. */
export const PendingPayout = defineEntity({
  name: 'PendingPayout',
  tableName: 'pending_payouts',
  properties: {
    id: uuidKey(),
    userId: reference(User, 'userId'),
    poolId: referenceByName('Pool', 'poolId'),
    sats: sats(),
    checkAt: p.datetime(),
  },
});

export type PendingPayout = Row<Entity<typeof PendingPayout>>;
