import type { Liquidity } from '#domain/money/liquidity.ts';
import { Problem } from '#domain/problem.ts';

export type Network = 'bitcoin' | 'testnet' | 'signet' | 'regtest';

export interface NodeIdentity {
  network: Network;
  publicKey: string;
}

export interface InvoiceRequest {
  sats: number;
  description: string;
  expiresAt: Date;
}

export type InvoiceState =
  | { status: 'open' }
  | { status: 'paid'; receivedSats: number }
  /** Expired, cancelled or forgotten: it can never be paid. */
  | { status: 'closed' };

export interface PayRequest {
  invoice: string;
  paymentHash: string;
  /** The invoice's own amount, unless it names none. */
  sats: number;
  maxFeeSats: number;
}

/** The node's last word on a payment. */
export type PayResult = { status: 'paid'; feeSats: number } | { status: 'failed'; reason: string };

/** `absent` proves nothing while a server may still be sending. */
export type PayState = PayResult | { status: 'pending' } | { status: 'absent' };

/** The node answered a request to pay with an error of its own, and gave no sign of sending. */
export class PaymentRefused extends Error {}

export interface Holdings {
  balanceSats: number;
  /** The practice node has no channels, and a real one may not let the site list them. */
  liquidity: Liquidity | 'unlimited' | 'forbidden';
}

export interface InvoiceWatcher {
  onPaid(paymentHash: string): void;
  /** Some payments may have gone unreported. */
  onGap(): void;
}

/**
 * A Lightning node. No call is made inside a transaction. One that throws says nothing about what
 * the node did: in particular, a payment may have been sent.
 */
export interface LightningNode extends NodeIdentity {
  createInvoice(request: InvoiceRequest): Promise<{ paymentHash: string; invoice: string }>;
  lookUpInvoice(paymentHash: string): Promise<InvoiceState>;
  /** Does nothing to an invoice that is paid already. Look it up afterwards. */
  cancelInvoice(paymentHash: string): Promise<void>;
  /** Only a wake-up, which may be missed or repeated. Returns the way to stop. */
  watchInvoices(watcher: InvoiceWatcher): () => void;
  /** Sending one invoice again cannot pay it twice. */
  pay(request: PayRequest): Promise<PayResult>;
  lookUpPayment(paymentHash: string): Promise<PayState>;
  /** What it throws says, to the operator, why the node cannot be used. */
  holdings(): Promise<Holdings>;
  close(): void;
}

export const nodeUnavailable = (consequence: string) =>
  new Problem(
    503,
    'lightning_unavailable',
    `The site's Lightning node is unreachable, so ${consequence}`,
  );
