import { forbidden, notFound } from '#domain/problem.ts';
import type { paymentRoutes } from '#domain/protocol/payments.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { MoneySite } from '../site.ts';
import { createInvoice } from './create-invoice.ts';
import { findPayment, presentPayment } from './queries.ts';
import { isUndecided, reconcilePayment } from './settle.ts';

export const paymentHandlers: Handlers<typeof paymentRoutes, MoneySite> = {
  'POST /api/payments/lightning': ({ site, viewer, body }) => createInvoice(site, viewer, body),

  async 'GET /api/payments/:paymentHash/status'({ site, viewer, params: { paymentHash } }) {
    const payment = await findPayment(site.db.reader(), paymentHash);
    if (!payment) throw notFound('Payment');
    if (payment.userId !== viewer.id) throw forbidden('This payment is not yours');
    if (!isUndecided(payment)) return presentPayment(payment);

    try {
      await reconcilePayment(site, paymentHash);
    } catch (err) {
      // The node may even have said that it was paid, and the crediting then failed.
      site.log.warn({ err, paymentHash }, 'Could not bring a payment up to date');
      return presentPayment({ ...payment, unconfirmed: true });
    }
    return presentPayment((await findPayment(site.db.reader(), paymentHash)) ?? payment);
  },

  async 'POST /api/practice/pay'({ site, body }) {
    if (!site.node.practiceWallet) throw notFound('Route');
    const paymentHash = await site.node.practiceWallet.pay(body.invoice);
    // The node's report of the payment does this too, but waiting lets a script rely on the answer.
    await reconcilePayment(site, paymentHash);
    return { paymentHash };
  },
};
