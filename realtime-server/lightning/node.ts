export type Network = 'bitcoin' | 'testnet' | 'signet' | 'regtest';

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

/** A Lightning node. Any call may fail or hang, so none is made inside a transaction. */
export interface LightningNode {
  readonly network: Network;
  createInvoice(request: InvoiceRequest): Promise<{ paymentHash: string; invoice: string }>;
  lookUpInvoice(paymentHash: string): Promise<InvoiceState>;
  /** Does nothing to an invoice that is paid already. Look it up afterwards. */
  cancelInvoice(paymentHash: string): Promise<void>;
  balanceSats(): Promise<number>;
  /** Only a wake-up, which may be missed or repeated. Returns the way to stop. */
  watchInvoices(onPaid: (paymentHash: string) => void): () => void;
}
