import type { Logger } from 'pino';
import type { z } from 'zod';
import type { Liquidity } from '#domain/money/liquidity.ts';
import { Problem } from '#domain/problem.ts';
import type { Database } from '#server/platform/database/database.ts';
import type { FetchJson } from '#server/platform/outbound.ts';

export type Network = 'bitcoin' | 'testnet' | 'signet' | 'regtest';

export interface NodeIdentity {
  network: Network;
  /** Names whoever keeps the records: a node's own key, or the keys of a wallet's connection. */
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
  /** The invoice has expired, was cancelled or is forgotten. Only a `doubted` node reopens one. */
  | { status: 'closed' };

export interface PayRequest {
  invoice: string;
  paymentHash: string;
  /** Equals the invoice's own amount, unless the invoice names none. */
  sats: number;
  maxFeeSats: number;
}

/** Either result is final, except that a `doubted` node may go back on a failure. */
export type PayResult = { status: 'paid'; feeSats: number } | { status: 'failed'; reason: string };

/** `absent` proves nothing while a server may still be sending. */
export type PayState = PayResult | { status: 'pending' } | { status: 'absent' };

/** The node answered a request to pay with an error of its own, and gave no sign of sending. */
export class PaymentRefused extends Error {}

export interface Holdings {
  balanceSats: number;
  /** The practice node has no channels, LND may not let the site list them, and a wallet cannot. */
  liquidity: Liquidity | 'unlimited' | 'forbidden' | 'unknown';
  /** A wallet may limit what the site can spend. This much of that limit is left. */
  budgetSats?: number | undefined;
}

/** Describes an invoice or a payment in the node's own records. */
export interface NodeRecord {
  paymentHash: string;
  incoming: boolean;
  /** It is false while the invoice is open, or the payment is in flight. */
  ended: boolean;
  /** For a payment, this includes the routing fee. */
  sats: number;
  description: string;
  createdAt: Date;
}

export interface InvoiceWatcher {
  onPaid(paymentHash: string): void;
  /** Some payments may have gone unreported. */
  onGap(): void;
}

/**
 * Never call a node inside a transaction. A call that throws says nothing about what the node did:
 * in particular, a payment may have been sent.
 */
export interface LightningNode extends NodeIdentity {
  /** Only a node of play money has one. It stands in for every wallet outside the site. */
  practiceWallet?: {
    /** Pays one of the node's invoices, and returns its payment hash. */
    pay(invoice: string): Promise<string>;
    invoice(sats: number): string;
    fetchJson: FetchJson;
  };
  /**
   * A doubted node keeps none of these promises: a closed invoice cannot be paid, a failure is final,
   * a request is dead once its sender stops waiting, and a routing fee stays within its cap.
   */
  doubted?: true;
  createInvoice(request: InvoiceRequest): Promise<{ paymentHash: string; invoice: string }>;
  lookUpInvoice(paymentHash: string): Promise<InvoiceState>;
  /** Does nothing to an invoice that is paid already. Look it up afterwards. */
  cancelInvoice(paymentHash: string): Promise<void>;
  /** Reports paid invoices, but may miss or repeat one. Returns a function that stops it. */
  watchInvoices(watcher: InvoiceWatcher): () => void;
  /** Sending one invoice again cannot pay it twice. */
  pay(request: PayRequest): Promise<PayResult>;
  lookUpPayment(paymentHash: string): Promise<PayState>;
  /** If the node cannot be used, this throws an error that tells the operator why. */
  holdings(): Promise<Holdings>;
  /**
   * Lists what has moved sats since then, or still may. It is null if the site may not ask. Only a
   * doubted node is given `until`.
   */
  history(since: Date, until?: Date): Promise<NodeRecord[] | null>;
  close(): void;
}

export interface Examination extends NodeIdentity {
  holdings: Holdings;
  /** Each of these says what is wrong and how to mend it. Payments fail for as long as one lasts. */
  faults: string[];
  cautions: string[];
}

/** Describes one kind of node that `LIGHTNING_BACKEND` can name. */
export interface LightningBackend<Own = unknown> {
  /** Reads its own settings from the environment. */
  settings: z.ZodType<Own>;
  /** Asks the node who it is, so that a site can move to it. Play money has no other node. */
  identify?(settings: Own): Promise<NodeIdentity>;
  /** Tries the node with no database, and changes nothing that matters. Play money needs no trial. */
  examine?(settings: Own): Promise<Examination>;
  /** Connects, and refuses a database that belongs to another node or network. */
  open(settings: Own, db: Database, log: Logger): Promise<LightningNode>;
}

export const nodeUnavailable = (consequence: string) =>
  new Problem(
    503,
    'lightning_unavailable',
    `The site's Lightning node is unreachable, so ${consequence}`,
  );
