import { defineEntity, p } from '@mikro-orm/core';
import { sats } from '#server/platform/database/columns.ts';

/** The practice node keeps its own books, apart from the site's, as a real node would. */
export const PracticeInvoice = defineEntity({
  name: 'PracticeInvoice',
  tableName: 'practice_invoices',
  properties: {
    paymentHash: p.text().primary(),
    invoice: p.text().unique(),
    sats: sats(),
    status: p.text().$type<'open' | 'paid' | 'cancelled'>(),
    expiresAt: p.datetime(),
  },
});

export const PracticePayment = defineEntity({
  name: 'PracticePayment',
  tableName: 'practice_payments',
  properties: { paymentHash: p.text().primary(), paid: p.boolean(), sats: sats(), feeSats: sats() },
});
