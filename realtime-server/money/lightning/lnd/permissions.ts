import { LndConnection } from './connection.ts';
import { isForbidden } from './errors.ts';
import type { Method, Updates } from './protocol.ts';
import { randomBytes } from 'node:crypto';
import { finished } from 'node:stream/promises';

/** LND refuses a stream at once, so one that is still open after this long was allowed. */
const STREAM_TRIAL_MS = 1000;

/** The site works without these, but cannot do what each is for. */
const OPTIONAL: Partial<Record<Method, string>> = {
  ListChannels: 'watch its liquidity',
  ListInvoices: 'compare its books with the node after a restore',
  ListPayments: 'compare its books with the node after a restore',
};

/** Calls every method with a request that can do nothing, and says which the macaroon forbids. */
export async function checkPermissions(connection: LndConnection) {
  const unknown = randomBytes(32);
  const listen = (method: keyof Updates, request: object) =>
    finished(connection.stream(method, request, STREAM_TRIAL_MS).resume());
  const trials: Record<Method, () => Promise<unknown>> = {
    GetInfo: () => connection.call('GetInfo'),
    ChannelBalance: () => connection.call('ChannelBalance'),
    ListChannels: () => connection.call('ListChannels'),
    ListInvoices: () => connection.call('ListInvoices', { num_max_invoices: 1 }),
    ListPayments: () => connection.call('ListPayments', { max_payments: 1 }),
    AddInvoice: () => connection.call('AddInvoice', { value_msat: '-1' }),
    LookupInvoice: () => connection.call('LookupInvoice', { r_hash: unknown }),
    CancelInvoice: () => connection.call('CancelInvoice', { payment_hash: unknown }),
    SubscribeInvoices: () => listen('SubscribeInvoices', {}),
    SendPaymentV2: () => listen('SendPaymentV2', { payment_request: 'none' }),
    TrackPaymentV2: () => listen('TrackPaymentV2', { payment_hash: unknown }),
  };
  const [faults, cautions]: [string[], string[]] = [[], []];
  for (const [method, attempt] of Object.entries(trials)) {
    if (!(await attempt().then(() => false, isForbidden))) continue;
    const use = OPTIONAL[method as Method];
    const effect = use ? `the site cannot ${use}` : 'payments will fail';
    (use ? cautions : faults).push(
      `The macaroon does not allow ${method}, so ${effect}. Bake a new one, as Going live describes.`,
    );
  }
  return { faults, cautions };
}
