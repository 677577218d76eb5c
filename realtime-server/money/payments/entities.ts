import { defineEntity, p } from '@mikro-orm/core';
import type { PaymentType, PaymentView } from '#domain/protocol/payments.ts';
import { userHistoryColumns } from '#server/people/accounts/entities.ts';
import { type Entity, type Row, sats, withDefaults } from '#server/platform/database/columns.ts';

export const Payment = withDefaults(
  defineEntity({
    name: 'Payment',
    tableName: 'lightning_payments',
    properties: {
      ...userHistoryColumns(),
      /** It is set if the purchase is for an entry that its payer already has. */
      entryId: p.uuid().nullable(),
      /** It buys up to this many. It is null if the purchase is of something that one has once. */
      quantity: p.integer().nullable(),
      /** Its payer chose these squares, and gets others for any that are sold first. */
      squares: p.json<number[]>().nullable(),
      type: p.text().$type<PaymentType>(),
      amount: sats(),
      termsVersion: p.integer().nullable(),
      paymentHash: p.text().unique(),
      invoice: p.text(),
      /** Once paid it is `completed`, or `credited` if its sats could only go to the balance. */
      status: p.text().$type<PaymentView['status']>(),
      received: sats().default(0),
      /** This says why a pending invoice is to be cancelled, or why a closed one bought nothing. */
      reason: p.text().nullable(),
      /** It is set while the last attempt to ask the node about the payment has failed. */
      unconfirmed: p.boolean().default(false),
      /** Says when the sweep must next ask the node, and is null once the payment is closed. */
      checkAt: p.datetime().nullable().index(),
      /** It is set while an expired invoice may yet turn out to have been paid. */
      recheckAt: p.datetime().nullable().index(),
      expiresAt: p.datetime(),
      createdAt: p.datetime(),
    },
    indexes: [{ properties: ['userId', 'position'] }, { properties: ['poolId', 'status'] }],
  }),
);

export type Payment = Row<Entity<typeof Payment>>;
