import { decodeInvoice } from '#server/money/lightning/read-invoice.ts';
import { startRelay } from '#testing/nwc/relay.ts';
import { walletError, WalletService } from '#testing/nwc/service.ts';

/** The operator keeps sats of their own in the wallet, so that it can always afford a payment. */
const OWN_SATS = 1_000_000;
const STATES = {
  paid: 'settled',
  open: 'pending',
  pending: 'pending',
  closed: 'expired',
  failed: 'failed',
};

/** Puts the simulation's node behind Nostr Wallet Connect, on a real relay. */
export class NodeBehindNwc {
  /** Requests to pay that a relay is holding back. */
  late = [];
  unheard;

  constructor(node) {
    this.node = node;
  }

  get settings() {
    return { LIGHTNING_BACKEND: 'nwc', NWC_URL: this.service.url };
  }

  async start() {
    this.relay = await startRelay();
    this.service = await new WalletService(this.relay.url, this.handlers).start();
    this.service.deliver = (request, run) =>
      request.method === 'pay_invoice' ? this.carry(this.paymentTo(request.params), run) : run();
    this.node.watchInvoices({
      onPaid: (hash) => this.notify('payment_received', hash),
      onGap() {},
    });
    return this;
  }

  stop() {
    this.service.stop();
    this.relay.stop();
  }

  notify(type, hash) {
    this.unheard = Promise.all([this.unheard, this.service.notify(type, hash)]);
  }

  /** The answer to a question follows the notifications that were sent before it. */
  async letSiteHear({ node, background }) {
    if (!this.unheard) return;
    await this.unheard;
    this.unheard = undefined;
    await node.lookUpPayment('00'.repeat(32)).catch(() => undefined);
    await background.idle();
  }

  paymentTo({ invoice }) {
    return this.node.payments.get(decodeInvoice(invoice).paymentHash);
  }

  /** A first request may be lost or held back. Every other is delivered twice. */
  carry(payment, run) {
    const { node } = this;
    node.news.push({ hash: payment.paymentHash, status: 'sending' });
    if (payment.fate !== 'throws before sending' || payment.sends > 0)
      return Promise.all([run(), run()]);
    payment.sends = 1;
    node.note('request lost or held back');
    this.late.push({ payment, run });
  }

  handlers = {
    get_info: () => ({ methods: Object.keys(this.handlers), notifications: ['payment_received'] }),
    get_balance: async () => ({
      balance: ((await this.node.holdings()).balanceSats + OWN_SATS) * 1000,
    }),
    make_invoice: async ({ amount, description, expiry }) => {
      const expiresAt = new Date(this.node.clock.in(expiry * 1000));
      const request = { sats: amount / 1000, description, expiresAt };
      return { invoice: (await this.node.createInvoice(request)).invoice };
    },
    lookup_invoice: async ({ payment_hash }) => {
      const { node } = this;
      node.reach();
      const incoming = node.invoices.has(payment_hash);
      const known = incoming || node.payments.has(payment_hash);
      const {
        status = 'absent',
        receivedSats = 0,
        feeSats = 0,
      } = known &&
      (await (incoming ? node.lookUpInvoice(payment_hash) : node.lookUpPayment(payment_hash)));
      if (status === 'absent') throw walletError('NOT_FOUND', 'Not found');
      const type = incoming ? 'incoming' : 'outgoing';
      return {
        type,
        payment_hash,
        state: STATES[status],
        amount: receivedSats * 1000,
        fees_paid: feeSats * 1000,
        created_at: 0,
      };
    },
    pay_invoice: async (params) => {
      const { paymentHash, expiresAt } = this.paymentTo(params);
      if (expiresAt <= this.node.clock.now()) throw new Error('This invoice has expired');
      // The site learns nothing from the answer, so the model must not either.
      const heard = this.node.news.length;
      const paying = this.node.pay({ paymentHash, maxFeeSats: Infinity });
      this.node.news.length = heard;
      if ((await paying).status !== 'paid') throw new Error('No route');
      return {};
    },
  };
}
