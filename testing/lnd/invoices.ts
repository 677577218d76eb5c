import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { status } from '@grpc/grpc-js';
import { signInvoice } from '#server/money/lightning/bolt11.ts';
import { refusal } from './server.ts';

/** What the double receives. */
export class Invoices {
  byHash = new Map();
  subscribers = new Set();

  constructor(node) {
    this.node = node;
  }

  add({ value_msat, memo, expiry, private: hinted }) {
    const { secretKey, network, clock, preimages } = this.node;
    const createdAt = clock.now();
    const sats = Number(value_msat) / 1000;
    const { paymentHash, invoice } = signInvoice(secretKey, {
      sats,
      description: memo,
      network: network === 'mainnet' ? 'bitcoin' : network,
      createdAt,
      expiresAt: new Date(clock.in(expiry * 1000)),
    });
    const record = {
      memo,
      expiry,
      value: sats,
      value_msat,
      private: hinted,
      r_hash: Buffer.from(paymentHash, 'hex'),
      r_preimage: randomBytes(32),
      payment_addr: randomBytes(32),
      payment_request: invoice,
      creation_date: Math.floor(createdAt.getTime() / 1000),
      add_index: this.byHash.size + 1,
      state: 'OPEN',
    };
    preimages.push(record.r_preimage);
    this.byHash.set(paymentHash, record);
    this.announce(record);
    return record;
  }

  find(paymentHash) {
    const record = this.byHash.get(paymentHash);
    if (!record) throw refusal('unable to locate invoice', status.NOT_FOUND);
    const expiresAt = (record.creation_date + Number(record.expiry)) * 1000;
    // LND tells subscribers of neither an expiry nor a cancellation.
    if (record.state === 'OPEN' && expiresAt <= this.node.clock.now()) record.state = 'CANCELED';
    return record;
  }

  cancel(paymentHash) {
    // Here LND gives an unknown invoice no code of its own.
    if (!this.byHash.has(paymentHash)) throw refusal('unable to locate invoice');
    const record = this.find(paymentHash);
    if (record.state === 'SETTLED') throw refusal('invoice already settled');
    record.state = 'CANCELED';
    return {};
  }

  /** Nothing is replayed, so what settles between two subscriptions is never reported. */
  subscribe(stream) {
    this.subscribers.add(stream.on('close', () => this.subscribers.delete(stream)));
  }

  /** Somebody pays, perhaps more than was asked. `quietly` loses the event. */
  settle({ paymentHash }, { extraMsat = 0, quietly = false } = {}) {
    const record = this.find(paymentHash);
    assert.equal(record.state, 'OPEN', 'This invoice cannot be paid');
    const msat = Number(record.value_msat) + extraMsat;
    Object.assign(record, {
      state: 'SETTLED',
      settle_date: record.creation_date,
      amt_paid_msat: msat,
      amt_paid_sat: Math.floor(msat / 1000),
    });
    this.node.balanceMsat += msat;
    if (!quietly) this.announce(record);
  }

  /** As LND may do with one that has expired. */
  forget({ paymentHash }) {
    this.byHash.delete(paymentHash);
  }

  announce(record) {
    for (const stream of this.subscribers) if (stream.writable) stream.write({ ...record });
  }
}
