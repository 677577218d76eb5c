import { formatSats } from '#domain/money/sats.ts';
import { invalid } from '#domain/problem.ts';
import type { PaymentType } from '#domain/protocol/payments.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import type { Sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import type { Payment } from './entities.ts';

export type PurchaseType = Exclude<PaymentType, 'deposit'>;

export type Goods = Pick<Payment, 'entryId' | 'quantity' | 'squares'>;

/** An invoice keeps the terms of its quote, and buys only what they describe. */
type Quote = Goods &
  Pick<Payment, 'amount' | 'termsVersion'> & {
    description: string;
  };

/**
 * Whatever sats can buy is handed to this wing as the server starts. It is always bought from the
 * balance: a paid invoice first credits its payer, so one that comes too late needs no refund.
 */
export interface Shop {
  /** Keeps a pool's offers from changing. A transaction takes this before any lock of this wing. */
  lock(tx: Tx, poolId: string): Promise<unknown>;
  /** Throws the refusal if the viewer cannot buy this now. */
  quote(db: Db, viewer: Viewer, type: PurchaseType, poolId: string, goods: Goods): Promise<Quote>;
  /** Spends a payment that has been credited, or says why it cannot be spent. */
  sell(tx: Tx, type: PurchaseType, poolId: string, payment: Payment): Promise<Sale>;
  namesOf(db: Db, poolIds: string[]): Promise<Map<string, string>>;
  /** Selects the `id` and the `name` of each account that it holds, and the `sats` due in it. */
  expectedBalances: Sql;
}

/** A sale with both a receipt and a reason was of less than the payment was for. */
type Sale = { receipt: string; reason?: string } | { receipt?: undefined; reason: string };

export function checkAmount(sent: number | null | undefined, priceSats: number) {
  if (sent != null && sent !== priceSats) {
    throw invalid('amount', `The amount must be the price, which is ${formatSats(priceSats)}`);
  }
}
