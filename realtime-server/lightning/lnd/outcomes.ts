import type { EventEmitter } from 'node:events';
import type { PayResult, PayState } from '../node.ts';

/** The `lightning` package rejects with `[status, name, details]`. */
type Rejection = [
  status: number,
  name: string,
  details?: { err?: { code?: number; details?: string } },
];

export class LndError extends Error {
  readonly status: number;
  readonly kind: string;
  readonly grpcCode: number | undefined;

  constructor(rejection: unknown) {
    const [status, kind, more] = Array.isArray(rejection)
      ? (rejection as Rejection)
      : [503, String(rejection)];
    super([kind, more?.err?.details].filter(Boolean).join(': '));
    this.status = status;
    this.kind = kind;
    this.grpcCode = more?.err?.code;
  }
}

const REASONS = [
  ['is_invalid_payment', 'The recipient rejected the payment'],
  ['is_insufficient_balance', "The site's node cannot send that much just now"],
  ['is_pathfinding_timeout', 'No route to the recipient was found in time'],
  ['is_canceled', 'The payment was cancelled'],
] as const;

const NO_ROUTE = 'No route to the recipient was found within the fee limit';

/**
 * The node's last word on a payment. Any error means unknown: it may yet arrive, or have arrived.
 * The library's own promise would crash the process on an error that follows the result.
 */
export const resultOf = (payment: EventEmitter) =>
  new Promise<PayResult>((resolve, reject) => {
    payment.on('confirmed', ({ safe_fee }: { safe_fee: number }) =>
      resolve({ status: 'paid', feeSats: safe_fee }),
    );
    payment.on('failed', (failure: Record<string, unknown>) => {
      const reason = REASONS.find(([flag]) => failure[flag])?.[1] ?? NO_ROUTE;
      resolve({ status: 'failed', reason });
    });
    payment.on('error', reject);
    payment.on('end', () => reject(new Error('The node gave no status for the payment')));
  });

export const stateOf = (payment: EventEmitter) =>
  Promise.race([
    resultOf(payment),
    new Promise<PayState>((resolve) => payment.on('paying', () => resolve({ status: 'pending' }))),
  ]);

/** The library raises these before it asks the node for anything. */
export const wasNeverSent = (error: unknown) =>
  error instanceof LndError && (error.status === 400 || error.status === 501);

const GRPC_NOT_FOUND = 5;

export const isUnknownInvoice = (error: unknown) =>
  error instanceof LndError &&
  error.kind === 'UnexpectedLookupInvoiceErr' &&
  error.grpcCode === GRPC_NOT_FOUND;

export const isUnknownPayment = (error: unknown) =>
  error instanceof LndError && error.kind === 'SentPaymentNotFound';
