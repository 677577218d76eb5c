import { LndConnection } from './connection.ts';
import type { NodeRecord } from '../node.ts';
import { excerptOf } from '#domain/protocol/fields.ts';
import { decodeInvoice } from '../read-invoice.ts';
import type { LndInvoice, LndPayment } from './protocol.ts';

const PAGE = 500;

const wholeSatsUp = (millisats: string) => Math.ceil(Number(millisats) / 1000);

function fromInvoice(invoice: LndInvoice): NodeRecord {
  const ended = invoice.state === 'SETTLED';
  return {
    paymentHash: invoice.r_hash.toString('hex'),
    incoming: true,
    ended,
    sats: Math.floor(Number(ended ? invoice.amt_paid_msat : invoice.value_msat) / 1000),
    description: excerptOf(invoice.memo),
    createdAt: new Date(Number(invoice.creation_date) * 1000),
  };
}

function fromPayment(payment: LndPayment): NodeRecord {
  const ended = payment.status === 'SUCCEEDED';
  return {
    paymentHash: payment.payment_hash,
    incoming: false,
    ended,
    sats: wholeSatsUp(payment.value_msat) + (ended ? wholeSatsUp(payment.fee_msat) : 0),
    description: decodeInvoice(payment.payment_request)?.description ?? '',
    createdAt: new Date(Number(payment.creation_time_ns) / 1e6),
  };
}

export async function readHistory(connection: LndConnection, since: Date) {
  const records: NodeRecord[] = [];
  const from = { creation_date_start: Math.floor(since.getTime() / 1000) };
  for (let offset = '0'; ;) {
    const request = { ...from, index_offset: offset, num_max_invoices: PAGE };
    const { invoices, last_index_offset } = await connection.call('ListInvoices', request);
    records.push(...invoices.filter(({ state }) => state !== 'CANCELED').map(fromInvoice));
    if (invoices.length === 0) break;
    offset = last_index_offset;
  }
  for (let offset = '0'; ;) {
    const request = { ...from, index_offset: offset, max_payments: PAGE, include_incomplete: true };
    const { payments, last_index_offset } = await connection.call('ListPayments', request);
    records.push(...payments.filter(({ status }) => status !== 'FAILED').map(fromPayment));
    if (payments.length === 0) break;
    offset = last_index_offset;
  }
  return records;
}
