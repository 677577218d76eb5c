import assert from 'node:assert/strict';
import { openNwc } from '#server/money/lightning/nwc/backend.ts';
import { HOUR } from '#domain/time/display.ts';
import { TestClock } from '#testing/clock.ts';
import { walletError, WalletService } from './service.ts';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { signInvoice } from '#server/money/lightning/bolt11.ts';
import { NWC_TIMEOUTS } from '#server/money/lightning/nwc/connection.ts';
import { startRelay } from './relay.ts';

const seconds = (instant) => Math.floor(instant.getTime() / 1000);

/** Stands in for Alby Hub, with its awkward parts, behind a real relay. */
class WalletDouble {
  nodeKey = secp256k1.utils.randomSecretKey();
  payeeKey = secp256k1.utils.randomSecretKey();
  balanceMsat = 0;
  /** The newest comes first. */
  records = [];
  payables = new Map();

  constructor(clock) {
    this.clock = clock;
  }

  get settings() {
    return { LIGHTNING_BACKEND: 'nwc', NWC_URL: this.service.url };
  }

  handlers = {
    get_info: () => ({
      network: 'regtest',
      methods: Object.keys(this.handlers),
      notifications: ['payment_received', 'payment_sent'],
    }),
    get_balance: () => ({ balance: this.balanceMsat }),
    get_budget: () => this.budget ?? {},
    make_invoice: ({ amount, description, expiry }) => {
      const { invoice, paymentHash } = this.sign(
        this.nodeKey,
        amount / 1000,
        expiry * 1000,
        description,
      );
      return this.record(
        'incoming',
        { invoice, payment_hash: paymentHash, amount, description },
        expiry,
      );
    },
    lookup_invoice: ({ payment_hash }) => {
      const record = this.records.find((each) => each.payment_hash === payment_hash);
      if (!record) throw walletError('NOT_FOUND', 'The transaction requested was not found');
      return this.present(record);
    },
    list_transactions: ({ from, until = Infinity, type, offset, limit }) => ({
      transactions: this.records
        .filter((each) => each.created_at >= from && each.created_at <= until)
        .filter((each) => each.type === (type ?? each.type))
        .slice(offset, offset + limit)
        .map((each) => this.present(each)),
    }),
    pay_invoice: ({ invoice, amount }) => this.pay(this.payables.get(invoice), amount),
  };

  sign(key, sats, lifetime, description = 'A wallet') {
    const [createdAt, expiresAt] = [this.clock.now(), new Date(this.clock.in(lifetime))];
    return {
      ...signInvoice(key, { sats, description, network: 'regtest', createdAt, expiresAt }),
      expiresAt,
    };
  }

  record(type, fields, lifetimeSeconds) {
    const created_at = seconds(this.clock.now());
    this.records.unshift({
      type,
      state: 'pending',
      fees_paid: 0,
      created_at,
      expires_at: created_at + lifetimeSeconds,
      ...fields,
    });
    return this.records[0];
  }

  /** Hub calls whatever has not settled by its expiry expired, even a payment in flight. */
  present(record) {
    const lapsed = record.state !== 'settled' && record.expires_at <= seconds(this.clock.now());
    return lapsed ? { ...record, state: 'expired' } : record;
  }

  /** Somebody pays an invoice. With `anyway`, the wallet learns of that only after the expiry. */
  async settle({ paymentHash }, { quietly = false, anyway = false } = {}) {
    const record = this.records.find((each) => each.payment_hash === paymentHash);
    assert.ok(anyway || this.present(record).state === 'pending', 'This invoice cannot be paid');
    record.state = 'settled';
    this.balanceMsat += record.amount;
    if (!quietly) await this.service.notify('payment_received', paymentHash);
  }

  /** An invoice to withdraw to. A payment to it `fails` in those words, or stays in flight if `held`. */
  payable(sats, { feeMsat = 0, fails, held = false, lifetime = HOUR } = {}) {
    const payable = {
      ...this.sign(this.payeeKey, sats, lifetime),
      sats,
      feeMsat,
      fails,
      held,
      lifetime,
      timesPaid: 0,
    };
    payable.arrive = () => {
      Object.assign(payable.record, { state: 'settled', fees_paid: feeMsat });
      this.balanceMsat -= payable.record.amount + feeMsat;
      payable.timesPaid += 1;
    };
    this.payables.set(payable.invoice, payable);
    return payable;
  }

  /** Harsher than Hub: a second request for one invoice would pay it again. */
  pay(payable, amount = payable.sats * 1000) {
    if (payable.expiresAt <= this.clock.now()) throw new Error('this invoice has expired');
    payable.record = this.record(
      'outgoing',
      { payment_hash: payable.paymentHash, amount },
      payable.lifetime / 1000,
    );
    if (payable.held) throw new Error('timeout');
    if (payable.fails) {
      payable.record.state = 'failed';
      throw new Error(payable.fails);
    }
    payable.arrive();
    return { preimage: '00'.repeat(32) };
  }

  stop() {
    this.service.stop();
    this.relay.stop();
  }
}

export async function startWallet(clock = new TestClock(), options) {
  const wallet = new WalletDouble(clock);
  wallet.relay = await startRelay();
  wallet.service = await new WalletService(wallet.relay.url, wallet.handlers, options).start();
  return wallet;
}

/** Answers arrive in order, so a short wait for one to a payment only makes the look-up come sooner. */
const QUICK_TIMEOUTS = { ...NWC_TIMEOUTS, payMs: 300, reconnectMs: 100 };

export const openQuickNwc = (db, log) =>
  openNwc(db.settings.lightning.settings, db, log, QUICK_TIMEOUTS);
