import { publicKeyOf, signInvoice } from '#server/money/lightning/bolt11.ts';

const NODE_KEY = new Uint8Array(32).fill(1);
const WALLET_KEY = new Uint8Array(32).fill(2);

/** A Lightning node in memory, which outlives the servers that use it. */
export class FaultyNode {
  network = 'regtest';
  publicKey = publicKeyOf(NODE_KEY);
  /** Only the site is cut off: wallets can still pay, and payments in flight can still end. */
  down = false;
  sats = 0;
  invoices = new Map();
  payments = new Map();
  /** What has passed between the site and the node, in order, until the model takes it. */
  news = [];
  watchers = new Set();
  /** The hashes of paid invoices, until a check finds that the site has heard of them. */
  receipts = new Set();

  constructor(clock, note) {
    Object.assign(this, { clock, note });
  }

  sign(key, request) {
    return signInvoice(key, { ...request, network: this.network, createdAt: this.clock.now() });
  }

  reach() {
    if (this.down) throw new Error('The node is down');
  }

  isOpen(hash) {
    const { status, expiresAt } = this.invoices.get(hash);
    return status === 'open' && expiresAt > this.clock.now();
  }

  /** A wallet pays one of the site's invoices, and the site is woken so many times. */
  receive(hash, extraSats, wakeUps) {
    const invoice = this.invoices.get(hash);
    Object.assign(invoice, { status: 'paid', receivedSats: invoice.sats + extraSats });
    this.sats += invoice.receivedSats;
    this.receipts.add(hash);
    for (const watcher of this.down ? [] : this.watchers)
      for (let count = 0; count < wakeUps; count += 1) watcher.onPaid(hash);
  }

  /** Keeps the site waiting for news of its invoices until the work is done. */
  async silentDuring(work) {
    this.silence = Promise.resolve().then(work);
    await this.silence;
  }

  reportGap() {
    for (const watcher of this.watchers) watcher.onGap();
  }

  /** A wallet's invoice. Its fate is fixed now, so that background work never rolls the dice. */
  walletInvoice({ sats, expiresAt, fate, routeFee }) {
    const signed = this.sign(WALLET_KEY, { sats, expiresAt, description: 'Winnings' });
    const payment = {
      ...signed,
      sats,
      expiresAt,
      fate,
      routeFee,
      status: 'absent',
      sends: 0,
      timesPaid: 0,
    };
    this.payments.set(signed.paymentHash, payment);
    return payment;
  }

  /** Ends a payment, which fails anyway if its route costs more than the site allowed. */
  land(payment, succeeds) {
    const affordable = payment.routeFee <= payment.maxFeeSats;
    if (succeeds && !affordable) this.note('route dearer than the fee cap');
    payment.status = succeeds && affordable ? 'paid' : 'failed';
    if (payment.status === 'failed') return;
    payment.timesPaid += 1;
    this.sats -= payment.sats + payment.routeFee;
  }

  tell({ paymentHash: hash, status, routeFee: feeSats }) {
    this.news.push({ hash, status, feeSats });
    if (status === 'paid') return { status, feeSats };
    return status === 'failed' ? { status, reason: 'No route' } : { status };
  }

  async createInvoice(request) {
    this.reach();
    const signed = this.sign(NODE_KEY, request);
    this.invoices.set(signed.paymentHash, { ...request, status: 'open' });
    return signed;
  }

  async lookUpInvoice(hash) {
    await this.silence;
    this.reach();
    const { status, receivedSats } = this.invoices.get(hash);
    if (status !== 'paid') return { status: this.isOpen(hash) ? 'open' : 'closed' };
    this.news.push({ hash, status: 'received', receivedSats });
    return { status, receivedSats };
  }

  async cancelInvoice(hash) {
    this.reach();
    if (this.isOpen(hash)) this.invoices.get(hash).status = 'cancelled';
  }

  watchInvoices(watcher) {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** Harsher than a real node: it would pay an invoice again, so that a needless resend shows. */
  async pay({ paymentHash: hash, maxFeeSats }) {
    this.reach();
    const payment = this.payments.get(hash);
    payment.sends += 1;
    payment.maxFeeSats = maxFeeSats;
    this.news.push({ hash, status: 'sending' });
    const fate = payment.sends === 1 ? payment.fate : 'succeeds';
    this.note(payment.sends === 1 ? `payment ${fate}` : 'payment sent again');

    if (fate === 'hangs') payment.status = 'pending';
    else if (fate !== 'throws before sending') this.land(payment, fate !== 'fails');
    if (fate !== 'succeeds' && fate !== 'fails') throw new Error('The node did not answer');
    return this.tell(payment);
  }

  async lookUpPayment(hash) {
    this.reach();
    return this.tell(this.payments.get(hash));
  }

  async holdings() {
    this.reach();
    return { balanceSats: this.sats, liquidity: 'unlimited' };
  }

  close() {}
}
