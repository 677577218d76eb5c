// The model restates the rules, and imports nothing from the product, so that it can disagree with it.
import { DAY, MINUTE } from '../../support/time.ts';

export const DAILY_LIMIT = 8000;
/** How long after a send the node's "never heard of it" proves nothing. */
const CLAIM = 3 * MINUTE;

/** Who should hold what. Sats come and go only as the node reports them to the site. */
export class Books {
  accounts = new Map();
  pools = [];
  invoices = new Map();
  withdrawals = new Map();

  constructor(now, note) {
    Object.assign(this, { now, note });
  }

  get openPools() {
    return this.pools.filter(({ ended }) => !ended);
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
    for (const pool of this.openPools) pool.passTime(before);
  }

  leftToday(account) {
    if (account === 'operator') return Infinity;
    return [...this.withdrawals.values()]
      .filter((made) => made.account === account && made.status !== 'failed')
      .filter(({ madeAt }) => madeAt > this.now - DAY)
      .reduce((left, { sats }) => left - sats, DAILY_LIMIT);
  }

  reserve(hash, { account, sats, ...more }) {
    const feeCap = Math.min(Math.max(10, Math.ceil(sats / 100)), this.balance(account) - sats);
    const withdrawal = { ...more, account, sats, feeCap, status: 'pending', madeAt: this.now };
    this.withdrawals.set(hash, withdrawal);
    this.move(account, 'withdrawals', sats + feeCap);
  }

  hear({ hash, status, receivedSats, feeSats }) {
    if (status === 'received') return this.credit(this.invoices.get(hash), receivedSats);
    const withdrawal = this.withdrawals.get(hash);
    if (withdrawal?.status !== 'pending') return;

    if (status === 'sending') withdrawal.sentAt = this.now;
    if (status === 'paid') this.finish(withdrawal, 'paid', withdrawal.sats + feeSats);
    if (status === 'failed') this.finish(withdrawal, 'failed', 0);
    const hopeless = Math.max(withdrawal.expiresAt, withdrawal.sentAt + CLAIM) <= this.now;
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
    const { account, type, pool } = invoice;
    this.move('node', account, sats);
    const bought = !pool || pool.price(type, account) !== undefined;
    invoice.status = bought ? 'completed' : 'credited';
    if (!bought) return this.note(pool.owns(type, account) ? 'paid twice over' : 'paid too late');
    pool?.buy(type, account);
    this.note(`${type} by invoice`);
  }
}
