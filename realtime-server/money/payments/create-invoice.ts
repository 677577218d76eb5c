import { refuseOverDepositCap } from './deposit-cap.ts';
import { namingPayer } from './payer-name.ts';
import type { z } from 'zod';
import { conflict, invalid } from '#domain/problem.ts';
import { quantityOf, type paymentRequest } from '#domain/protocol/payments.ts';
import { after } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { nodeUnavailable } from '../lightning/node.ts';
import type { MoneySite } from '../site.ts';
import { Payment } from './entities.ts';
import { presentPayment } from './queries.ts';
import { checkAmount, type Shop } from './shop.ts';
import { RECHECK_MS } from './watch.ts';

type Request = z.output<typeof paymentRequest>;

async function quote(shop: Shop, db: Db, viewer: Viewer, request: Request) {
  const { type, poolId, amount, entryId = null, squares = null } = request;
  const quantity = quantityOf(request) ?? null;
  if (type === 'deposit') {
    if (!amount) throw invalid('amount', 'The amount is required');
    return { amount, description: 'Stackwins deposit', poolId: null, termsVersion: null };
  }

  if (!poolId) throw invalid('poolId', 'The pool id is required');
  const quoted = await shop.quote(db, viewer, type, poolId, { entryId, quantity, squares });
  checkAmount(amount, quoted.amount);
  if (quoted.amount === 0) throw conflict('nothing_to_pay', 'This is free, so it needs no invoice');
  return { ...quoted, poolId };
}

/** An invoice holds no seat. It is shown only once its row is committed. */
export async function createInvoice(site: MoneySite, viewer: Viewer, request: Request) {
  const { db, node, shop, clock, limits, log } = site;
  await limits.spend('invoices', viewer.id);
  const { description, ...order } = await quote(shop, db.reader(), viewer, request);

  await refuseOverDepositCap(db.reader(), viewer, order.amount);
  const expiresAt = after(clock.now(), site.settings.invoiceLifetimeMs);
  const issued = await node
    .createInvoice({ sats: order.amount, description: namingPayer(description, viewer), expiresAt })
    .catch((err: unknown) => {
      log.error({ err }, 'The Lightning node could not create an invoice');
      throw nodeUnavailable('no invoice can be made just now');
    });

  return db.transaction(async (tx) => {
    if (order.poolId) {
      // The pool may have filled or changed meanwhile, too soon for that to cancel this invoice.
      await shop.lock(tx, order.poolId);
      if ((await quote(shop, tx, viewer, request)).termsVersion !== order.termsVersion) {
        throw conflict('terms_changed', "The pool's terms have just changed. Please look again");
      }
    }
    await refuseOverDepositCap(tx, viewer, order.amount);
    const payment = tx.em.create(Payment, {
      ...issued,
      ...order,
      userId: viewer.id,
      type: request.type,
      status: 'pending',
      checkAt: after(tx.now(), Math.min(RECHECK_MS, site.settings.invoiceLifetimeMs)),
      expiresAt,
      createdAt: tx.now(),
    });
    return presentPayment(payment);
  });
}
