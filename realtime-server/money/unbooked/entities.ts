import type { Account } from '../ledger/accounts.ts';
import { type Entity, sats, serialKey, withDefaults } from '#server/platform/database/columns.ts';
import { defineEntity, p } from '@mikro-orm/core';

/**
 * The node has a record of each of these, and the books had none. A restore leaves them, and so
 * does a payment that arrives after it was refunded.
 */
export const UnbookedPayment = withDefaults(
  defineEntity({
    name: 'UnbookedPayment',
    tableName: 'unbooked_payments',
    properties: {
      id: serialKey(),
      paymentHash: p.text(),
      incoming: p.boolean(),
      /** It is false while the invoice is open, or the payment is in flight. */
      ended: p.boolean(),
      sats: sats(),
      description: p.text(),
      createdAt: p.datetime(),
      /** Its description or its withdrawal names this account. Only an administrator acts on that. */
      likelyAccount: p.text().$type<Account>().nullable(),
      /**
       * `outside` means that it was the operator's own use of the node, and `failed` that the
       * administrator knows that it moved nothing. Neither is a matter for the books.
       */
      assignedTo: p.text().$type<Account | 'outside' | 'failed'>().nullable(),
      /** Assigning it moved this much to or from the node's account. */
      bookedSats: sats().default(0),
    },
    uniques: [{ properties: ['paymentHash', 'incoming'] }],
  }),
);
export type UnbookedPayment = Entity<typeof UnbookedPayment>;
