import type { PayState } from '../node.ts';
import type { LndPayment } from './protocol.ts';

const REASONS: Record<string, string> = {
  FAILURE_REASON_NO_ROUTE: 'No route to the recipient was found within the fee limit',
  FAILURE_REASON_TIMEOUT: 'No route to the recipient was found in time',
  FAILURE_REASON_INCORRECT_PAYMENT_DETAILS: 'The recipient rejected the payment',
  FAILURE_REASON_INSUFFICIENT_BALANCE: "The site's node cannot send that much just now",
  FAILURE_REASON_CANCELED: 'The payment was cancelled',
};

const OTHER_FAILURE = 'The payment ended in an error, and nothing arrived';

/** A payment that the node knows and has not ended is pending, even between two attempts. */
export function stateOf({ status, fee_msat, failure_reason }: LndPayment): PayState {
  if (status === 'SUCCEEDED')
    return { status: 'paid', feeSats: Math.ceil(Number(fee_msat) / 1000) };
  if (status !== 'FAILED') return { status: 'pending' };
  return { status: 'failed', reason: REASONS[failure_reason] ?? OTHER_FAILURE };
}
