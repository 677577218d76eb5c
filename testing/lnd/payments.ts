import { randomBytes } from 'node:crypto';
import { status } from '@grpc/grpc-js';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { HOUR } from '#domain/time/display.ts';
import { publicKeyOf, signInvoice } from '#server/money/lightning/bolt11.ts';
import { drop, refusal } from './server.ts';

const PAYEE_KEY = secp256k1.utils.randomSecretKey();
const PAYEE = publicKeyOf(PAYEE_KEY);

/** Somebody else's invoice, and what the double has done about it. */
class Payable {
  /** Every SendPaymentV2 request that named it. */
  requests = [];
  timesPaid = 0;
  listeners = new Set();

  constructor(node, details) {
    Object.assign(this, { node, ...details });
  }

  get isPending() {
    return this.status === 'IN_FLIGHT' || this.status === 'INITIATED';
  }

  /** Ends a payment in flight. With no reason it succeeds. */
  resolve(failure) {
    this.status = failure ? 'FAILED' : 'SUCCEEDED';
    this.failure = failure;
    // LND gives the reason for a failure a moment before it calls the payment failed.
    const failing = { ...this.message(), status: 'IN_FLIGHT' };
    for (const stream of this.listeners) if (failure && stream.writable) stream.write(failing);
    if (!failure) {
      this.timesPaid += 1;
      this.preimage = randomBytes(32);
      this.node.preimages.push(this.preimage);
      this.node.balanceMsat -= this.sats * 1000 + this.feeMsat;
    }
    for (const stream of this.listeners) this.report(stream);
  }

  report(stream) {
    if (!stream.writable) return;
    stream.write(this.message());
    if (this.isPending) this.listeners.add(stream);
    else stream.end();
  }

  message() {
    const { sats, feeMsat } = this;
    const route = {
      total_amt_msat: sats * 1000 + feeMsat,
      total_fees_msat: feeMsat,
      hops: [{ chan_id: '1', pub_key: PAYEE, amt_to_forward_msat: sats * 1000 }],
    };
    return {
      payment_hash: this.paymentHash,
      payment_request: this.invoice,
      payment_preimage: (this.preimage ?? Buffer.alloc(32)).toString('hex'),
      value_sat: sats,
      creation_time_ns: `${this.sentAt ?? 0}000000`,
      value_msat: sats * 1000,
      fee_msat: this.status === 'SUCCEEDED' ? feeMsat : 0,
      status: this.status,
      failure_reason: `FAILURE_REASON_${this.failure ?? 'NONE'}`,
      htlcs:
        this.status === 'FAILED' || this.betweenAttempts ? [] : [{ status: this.status, route }],
    };
  }
}

/** What becomes of the sender's stream once the payment has gone. */
const SEND_FAULTS = {
  drop,
  end: (stream) => stream.end(),
  hang: () => {},
  garble: (stream, payable) => stream.end({ ...payable.message(), status: 'UNKNOWN' }),
  dropAfterResult: (stream, payable) => stream.write(payable.message(), () => drop(stream)),
};

/** What the double sends. */
export class Payments {
  byHash = new Map();

  constructor(node) {
    this.node = node;
  }

  /**
   * An invoice to withdraw to, whose only route costs `feeMsat`. A payment to it fails for the
   * reason `fails`, or stays in flight if `held`. `fault` spoils the next send only: it is one of
   * `SEND_FAULTS`, or `lost` for a request that dies before the node acts on it. LND `refuses` some
   * invoices with an error, and never tries them. An invoice for 0 sats is one for any amount.
   */
  payable(sats, { feeMsat = 0, fails, refuses, held = false, fault, lifetime = HOUR } = {}) {
    const { clock, network } = this.node;
    const expiresAt = new Date(clock.in(lifetime));
    const request = { sats, description: 'A wallet', network, createdAt: clock.now(), expiresAt };
    const details = {
      sats,
      anyAmount: sats === 0,
      feeMsat,
      fails,
      refuses,
      held,
      fault,
      expiresAt,
    };
    const payable = new Payable(this.node, { ...signInvoice(PAYEE_KEY, request), ...details });
    this.byHash.set(payable.paymentHash, payable);
    return payable;
  }

  send(request, stream) {
    const payable = [...this.byHash.values()].find((p) => p.invoice === request.payment_request);
    if (!payable) throw refusal('invalid payment request');
    const { fault } = payable;
    payable.fault = undefined;
    payable.requests.push(request);
    if (fault === 'lost') throw refusal('Connection dropped', status.UNAVAILABLE);
    if (payable.expiresAt <= this.node.clock.now()) throw refusal('invoice expired');
    if (payable.refuses) throw refusal(payable.refuses);
    const typedSats = Number(request.amt);
    if (payable.anyAmount && !typedSats)
      throw refusal('amount must be specified when paying a zero amount invoice');
    if (!payable.anyAmount && typedSats)
      throw refusal('amount must not be specified when paying a non-zero amount invoice');
    // A failed payment may be tried again.
    if (payable.status === 'SUCCEEDED')
      throw refusal('invoice is already paid', status.ALREADY_EXISTS);
    if (payable.isPending) throw refusal('payment is in transition', status.ALREADY_EXISTS);

    Object.assign(payable, {
      status: 'IN_FLIGHT',
      sats: typedSats || payable.sats,
      sentAt: this.node.clock.now().getTime(),
    });
    // LND's first update comes before it has a route.
    stream.write({ ...payable.message(), htlcs: [] });
    const limitMsat = Number(request.fee_limit_msat) || request.fee_limit_sat * 1000;
    if (payable.sats * 1000 > this.node.spendableMsat) payable.resolve('INSUFFICIENT_BALANCE');
    else if (payable.feeMsat > limitMsat) payable.resolve('NO_ROUTE');
    else if (!payable.held) payable.resolve(payable.fails);

    if (fault) SEND_FAULTS[fault](stream, payable);
    else payable.report(stream);
  }

  track(paymentHash, stream) {
    const payable = this.byHash.get(paymentHash);
    if (!payable?.status) throw refusal("payment isn't initiated", status.NOT_FOUND);
    payable.report(stream);
  }
}
