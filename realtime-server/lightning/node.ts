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
  maxFeeSats: number;
}

/** The node's last word on a payment. */
export type PayResult = { status: 'paid'; feeSats: number } | { status: 'failed'; reason: string };

/** `absent` proves nothing while a server may still be sending. */
export type PayState = PayResult | { status: 'pending' } | { status: 'absent' };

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
  balanceSats(): Promise<number>;
  close(): void;
}

export const nodeUnavailable = () =>
  new Problem(
    503,
    'lightning_unavailable',
    "The site's Lightning node is unreachable, so no payment can be made just now. Nothing was charged",
  );
