import { defineEntity, p } from '@mikro-orm/core';
import type { WithdrawalView } from '#domain/protocol/withdrawals.ts';
import { User, userHistoryColumns, UserSession } from '#server/people/accounts/entities.ts';
import {
  type Entity,
  reference,
  referenceByName,
  type Row,
  sats,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import type { Account } from '../ledger/accounts.ts';

export const Withdrawal = withDefaults(
  defineEntity({
    name: 'Withdrawal',
    tableName: 'withdrawals',
    properties: {
      ...userHistoryColumns(),
      /** The sats come from the user's own account, or from the operator's. */
      account: p.text().$type<Account>(),
      idempotencyKey: p.text().nullable(),
      lightningAddress: p.text().nullable(),
      invoice: p.text(),
      /** It is never reused, even after a failure, so the node's answer has one meaning. */
      paymentHash: p.text().unique(),
      expiresAt: p.datetime(),
      amount: sats(),
      feeCap: sats(),
      fee: sats().default(0),
      /** The operator bore this much, because the routing fee went beyond its cap. */
      excessFee: sats().default(0),
      status: p.text().$type<WithdrawalView['status']>(),
      /** Says why it failed or, while it is pending, why it will if the node does not know it. */
      reason: p.text().nullable(),
      /** Only the node that was to send it can say what became of it. */
      nodeKey: p.text(),
      attempts: p.integer().default(0),
      /** The server that made the last attempt may still be sending until this time. */
      claimedUntil: p.datetime().nullable(),
      /** Once this is set, "absent" from the node means lost records, and not "never sent". */
      seenInFlight: p.boolean().default(false),
      /** Tells the operator what last went wrong while it was pending. */
      note: p.text().nullable(),
      /** Says when the sweep must next look at it, and is null once it has ended. */
      checkAt: p.datetime().nullable().index(),
      /** It is set while a refunded payment may yet turn out to have been paid. */
      recheckAt: p.datetime().nullable().index(),
      createdAt: p.datetime(),
    },
    indexes: [{ properties: ['userId', 'position'] }],
    uniques: [{ properties: ['userId', 'idempotencyKey'] }],
  }),
);

export type Withdrawal = Row<Entity<typeof Withdrawal>>;

/** Whoever holds a link can empty the balance, so it is stored hashed and ends with its session. */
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

/** Each row is a prize that has yet to be sent to its winner's Lightning address. */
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
