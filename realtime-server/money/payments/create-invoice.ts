import type { z } from 'zod';
import { conflict, invalid } from '#domain/problem.ts';
import type { paymentRequest, PaymentView } from '#domain/protocol/payments.ts';
import type { Viewer } from '#server/people/accounts/sessions.ts';
import { nodeUnavailable } from '../lightning/node.ts';
import { after } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/database/database.ts';
import type { Site } from '#server/platform/site.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import { lockPoolRow } from '#server/pools/records/locks.ts';
import { Payment } from './entities.ts';
import { checkAmount } from '#server/pools/purchases/purchase.ts';
import { presentPayment } from './queries.ts';
import { RECHECK_MS } from './reconcile.ts';
import { PURCHASES } from '#server/pools/purchases/shop.ts';

type Request = z.output<typeof paymentRequest>;

async function quote(db: Db, viewer: Viewer, { type, poolId, amount }: Request) {
  if (type === 'deposit') {
    if (!amount) throw invalid('amount', 'The amount is required');
    return { sats: amount, description: 'Stackwins deposit', poolId: null, termsVersion: null };
  }

  const purchase = PURCHASES[type];
  if (!poolId) throw invalid('poolId', 'The pool id is required');
  const pool = await visiblePool(db, poolId, viewer);
  const offer = await purchase.offer(db, pool, viewer.id);
  if ('refusal' in offer) throw offer.refusal;
  checkAmount(amount, offer.sats);
  if (offer.sats === 0) throw conflict('nothing_to_pay', 'This is free, so it needs no invoice');
  const description = `Stackwins ${purchase.invoiceLabel}: ${pool.name}`;
  return { sats: offer.sats, description, poolId, termsVersion: pool.termsVersion };
}

/** An invoice holds no seat. It is shown only once its row is committed. */
export async function createInvoice(
  site: Site,
  viewer: Viewer,
  request: Request,
): Promise<PaymentView> {
  const { db, node, clock, limits, log } = site;
  await limits.spend('invoices', viewer.id);
  const { sats, description, poolId, termsVersion } = await quote(db.reader(), viewer, request);

  const expiresAt = after(clock.now(), site.settings.invoiceLifetimeMs);
  const issued = await node
    .createInvoice({ sats, description, expiresAt })
    .catch((err: unknown) => {
      log.error({ err }, 'The Lightning node could not create an invoice');
      throw nodeUnavailable('no invoice can be made just now');
    });

  return db.transaction(async (tx) => {
    if (poolId) {
      // The pool may have filled or changed while the node worked, cancelling only what it saw.
      await lockPoolRow(tx, poolId);
      if ((await quote(tx, viewer, request)).termsVersion !== termsVersion) {
        throw conflict('terms_changed', "The pool's terms have just changed. Please look again");
      }
    }
    const payment = tx.em.create(Payment, {
      ...issued,
      userId: viewer.id,
      poolId,
      type: request.type,
      amount: sats,
      termsVersion,
      status: 'pending',
      checkAt: after(tx.now(), Math.min(RECHECK_MS, site.settings.invoiceLifetimeMs)),
      expiresAt,
      createdAt: tx.now(),
    });
    return presentPayment(payment);
  });
}
