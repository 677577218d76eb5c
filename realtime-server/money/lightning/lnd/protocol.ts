import { createRequire } from 'node:module';
import path from 'node:path';
import type { MethodDefinition, ServiceDefinition } from '@grpc/proto-loader';

/** Maps each method that the site calls to its service. The documented macaroon allows no other. */
export const SERVICES = {
  GetInfo: 'lnrpc.Lightning',
  ChannelBalance: 'lnrpc.Lightning',
  ListChannels: 'lnrpc.Lightning',
  AddInvoice: 'lnrpc.Lightning',
  LookupInvoice: 'lnrpc.Lightning',
  SubscribeInvoices: 'lnrpc.Lightning',
  ListInvoices: 'lnrpc.Lightning',
  ListPayments: 'lnrpc.Lightning',
  CancelInvoice: 'invoicesrpc.Invoices',
  SendPaymentV2: 'routerrpc.Router',
  TrackPaymentV2: 'routerrpc.Router',
} as const;

export type Method = keyof typeof SERVICES;

// These list only the fields that the site reads. A 64-bit number arrives as text.

export interface LndInvoice {
  r_hash: Buffer;
  state: 'OPEN' | 'ACCEPTED' | 'SETTLED' | 'CANCELED';
  amt_paid_msat: string;
  value_msat: string;
  memo: string;
  creation_date: string;
}

export interface LndPayment {
  status: 'UNKNOWN' | 'INITIATED' | 'IN_FLIGHT' | 'SUCCEEDED' | 'FAILED';
  fee_msat: string;
  failure_reason: string;
  payment_hash: string;
  payment_request: string;
  value_msat: string;
  creation_time_ns: string;
}

export interface LndChannel {
  active: boolean;
  initiator: boolean;
  local_balance: string;
  remote_balance: string;
  fee_per_kw: string;
  local_constraints: { chan_reserve_sat: string } | null;
  remote_constraints: { chan_reserve_sat: string } | null;
}

export interface Answers {
  GetInfo: { identity_pubkey: string; chains: { network: string }[] };
  ChannelBalance: { local_balance: { sat: string } | null };
  ListChannels: { channels: LndChannel[] };
  AddInvoice: { r_hash: Buffer; payment_request: string };
  LookupInvoice: LndInvoice;
  CancelInvoice: object;
  ListInvoices: { invoices: LndInvoice[]; last_index_offset: string };
  ListPayments: { payments: LndPayment[]; last_index_offset: string };
}

export interface Updates {
  SubscribeInvoices: LndInvoice;
  SendPaymentV2: LndPayment;
  TrackPaymentV2: LndPayment;
}

/**
 * Reads LND's protocol files from the `lightning` package. That package's own client is not used:
 * it hides some states of a payment, and it can set neither a deadline nor a TLS option.
 */
export async function loadProtocol() {
  const { load } = await import('@grpc/proto-loader');
  const library = path.dirname(createRequire(import.meta.url).resolve('lightning'));
  const services = await load(['lightning.proto', 'invoices.proto', 'router.proto'], {
    includeDirs: [path.join(library, 'grpc', 'protos')],
    keepCase: true,
    longs: String,
    enums: String,
    defaults: true,
  });
  const methods = Object.entries(SERVICES).map(([method, service]) => [
    method,
    (services[service] as ServiceDefinition)[method],
  ]);
  return Object.fromEntries(methods) as Record<Method, MethodDefinition<object, object>>;
}
