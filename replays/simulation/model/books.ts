// The model restates the rules and imports nothing from the product, so that the two can disagree.
import { DAY, MINUTE } from '../../support/time.ts';
import { fill, isOwned } from './sales.ts';

export const DAILY_LIMIT = 8000;
/** How long after a send the node's "never heard of it" proves nothing. */
const CLAIM = 3 * MINUTE;
/** Over NWC it proves nothing until this long after the invoice's expiry. */
const NWC_MARGIN = 10 * MINUTE;

/** Who should hold what. Sats come and go only as the node reports them to the site. */
export class Books {
  accounts = new Map();
  pools = [];
  invoices = new Map();
  withdrawals = new Map();
  // These spare each step from going through all that came before it.
  openPools = [];
  uncheckedPools = new Set();
  uncheckedWithdrawals = new Set();
  recentInvoices = [];
  recentWithdrawals = [];
  withdrawnToday = [];

  constructor(now, note) {
    Object.assign(this, { now, note });
  }

  addPool(pool) {
    this.pools.push(pool);
    this.openPools.push(pool);
    this.uncheckedPools.add(pool);
  }

  addInvoice(hash, order) {
    this.invoices.set(hash, { ...order });
    this.recentInvoices = [...this.recentInvoices.slice(-19), hash];
  }

  balance(account) {
    return this.accounts.get(account) ?? 0;
  }

  move(from, to, sats) {
    this.accounts.set(from, this.balance(from) - sats);
    this.accounts.set(to, this.balance(to) + sats);
  }

  passTime(now) {
    const before = this.now;
    this.now = now;
    this.withdrawnToday = this.withdrawnToday.filter(({ madeAt }) => madeAt > now - DAY);
    for (const pool of this.openPools) pool.passTime(before);
  }

  leftToday(account) {
    if (account === 'operator') return Infinity;
    return this.withdrawnToday
      .filter((made) => made.account === account && made.status !== 'failed')
      .reduce((left, { sats }) => left - sats, DAILY_LIMIT);
  }

  reserve(hash, { account, sats, ...more }) {
    const feeCap = Math.min(Math.max(10, Math.ceil(sats / 100)), this.balance(account) - sats);
    const withdrawal = {
      ...more,
      hash,
      account,
      sats,
      feeCap,
      status: 'pending',
      madeAt: this.now,
    };
    this.withdrawals.set(hash, withdrawal);
    this.uncheckedWithdrawals.add(withdrawal);
    this.withdrawnToday.push(withdrawal);
    this.recentWithdrawals = [...this.recentWithdrawals.slice(-9), withdrawal];
    this.move(account, 'withdrawals', sats + feeCap);
  }

  hear({ hash, status, receivedSats, feeSats }) {
    if (status === 'received') return this.credit(this.invoices.get(hash), receivedSats);
    const withdrawal = this.withdrawals.get(hash);
    if (withdrawal?.status !== 'pending') return;

    if (status === 'sending') withdrawal.sentAt = this.now;
    if (status === 'paid') {
      const excess = Math.max(0, feeSats - withdrawal.feeCap);
      if (excess > 0) this.note('fee beyond the cap booked to the operator');
      this.move('operator', 'node', excess);
      this.finish(withdrawal, 'paid', withdrawal.sats + feeSats - excess);
    }
    if (status === 'failed') this.finish(withdrawal, 'failed', 0);
    const margin = this.overNwc ? NWC_MARGIN : 0;
    const hopeless = Math.max(withdrawal.expiresAt + margin, withdrawal.sentAt + CLAIM) <= this.now;
    if (status === 'absent' && hopeless) {
      this.finish(withdrawal, 'failed', 0);
      this.note('payment never sent, and refunded');
    }
  }

  finish(withdrawal, status, spent) {
    withdrawal.status = status;
    this.move('withdrawals', 'node', spent);
    this.move('withdrawals', withdrawal.account, withdrawal.sats + withdrawal.feeCap - spent);
  }

  /** A payment buys what it was for if it still can, and otherwise stays in the balance. */
  credit(invoice, sats) {
    if (invoice.status) return;
    this.move('node', invoice.account, sats);
    const bought = !invoice.pool || fill(invoice, 'by invoice') > 0;
    invoice.status = bought ? 'completed' : 'credited';
    if (!invoice.pool) this.note('deposit by invoice');
    if (!bought) this.note(isOwned(invoice) ? 'paid twice over' : 'paid too late');
  }
}
