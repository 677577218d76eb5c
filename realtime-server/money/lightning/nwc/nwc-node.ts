import { MINUTE } from '#domain/time/display.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { asNodeRecords, invoiceStateOf, payStateOf } from './records.ts';
import { reasonOf } from '#server/platform/errors.ts';
import type {
  InvoiceRequest,
  InvoiceState,
  InvoiceWatcher,
  LightningNode,
  Network,
  PayRequest,
  PayResult,
  PayState,
} from '../node.ts';
import { NwcRequest } from './entities.ts';
import { decodeInvoice } from '../read-invoice.ts';
import { Database } from '#server/platform/database/database.ts';
import { TRIAL_DESCRIPTION, Wallet } from './wallet.ts';

const NO_ROUTE = /no.?route|route.?not.?found|find a (?:path|route)/i;

export class NwcNode implements LightningNode {
  readonly doubted = true;
  readonly publicKey: string;

  constructor(
    private readonly wallet: Wallet,
    readonly network: Network,
    private readonly db: Database,
  ) {
    this.publicKey = wallet.key;
  }

  async createInvoice({ sats, description, expiresAt }: InvoiceRequest) {
    const { paymentHash, invoice, network } = await this.wallet.makeInvoice(
      sats,
      description,
      this.msUntil(expiresAt),
    );
    if (network !== this.network) throw new Error(`The wallet made an invoice for ${network}`);
    return { paymentHash, invoice };
  }

  async lookUpInvoice(paymentHash: string): Promise<InvoiceState> {
    const record = await this.wallet.find(paymentHash, 'incoming');
    return record ? invoiceStateOf(record, this.db.clock.now()) : { status: 'closed' };
  }

  /** NIP-47 has no way to cancel an invoice. */
  async cancelInvoice() {}

  watchInvoices(watcher: InvoiceWatcher) {
    const { events } = this.wallet.connection;
    const [onNotice, onGap] = [(hash: string) => watcher.onPaid(hash), () => watcher.onGap()];
    events.on('notice', onNotice).on('gap', onGap);
    return () => void events.off('notice', onNotice).off('gap', onGap);
  }

  async pay(payment: PayRequest): Promise<PayResult> {
    const { connection } = this.wallet;
    const { paymentHash } = payment;
    const earlier = await this.db.reader().em.findOne(NwcRequest, paymentHash);
    const { event, refusal } = earlier ?? (await this.prepare(payment));
    if (!event) return { status: 'failed', reason: refusal ?? '' };
    // A wallet that has seen the request before does not answer it again.
    const { callMs, payMs } = connection.timeouts;
    const limitMs = earlier ? Math.min(callMs, payMs) : payMs;
    // Whatever the wallet answers, only its record of the payment is believed.
    const said = await connection
      .send(event, limitMs)
      .then(() => 'The wallet said that it paid, but its records do not show that yet', reasonOf);
    const state = await this.lookUpPayment(paymentHash);
    if (state.status === 'pending' || state.status === 'absent') throw new Error(said);
    return state.status === 'failed' && NO_ROUTE.test(said)
      ? { ...state, reason: 'No route to the recipient was found' }
      : state;
  }

  async lookUpPayment(paymentHash: string): Promise<PayState> {
    const record = await this.wallet.find(paymentHash, 'outgoing');
    return record ? payStateOf(record, this.db.clock.now()) : { status: 'absent' };
  }

  holdings() {
    return this.wallet.holdings();
  }

  async history(since: Date, until?: Date) {
    const records = await this.wallet.list({ since, until });
    return (
      records &&
      records
        .filter(({ type, description }) => type === 'outgoing' || description !== TRIAL_DESCRIPTION)
        .flatMap((record) => asNodeRecords(record, this.db.clock.now()))
    );
  }

  close() {
    this.wallet.connection.close();
  }

  private msUntil(instant: Date) {
    return instant.getTime() - this.db.clock.now().getTime();
  }

  /**
   * A request that the wallet turns down holds the player's sats until their invoice expires. So a
   * payment that the wallet cannot afford fails here, before there is any request to run late.
   */
  private async prepare({ invoice, paymentHash, sats, maxFeeSats }: PayRequest) {
    const { balanceSats, budgetSats = Infinity } = await this.holdings();
    const affordable = sats + maxFeeSats <= Math.min(balanceSats, budgetSats);
    const decoded = decodeInvoice(invoice);
    const params = { invoice, ...(decoded?.millisats === 0n && { amount: sats * 1000 }) };
    const lifetimeMs = decoded && Math.max(MINUTE, this.msUntil(decoded.expiresAt));
    const event = affordable
      ? await this.wallet.connection.sign('pay_invoice', params, lifetimeMs)
      : null;
    const refusal = affordable ? null : "The site's wallet cannot send that much just now";
    // If two servers get this far, both go on with whichever row was stored first.
    return this.db.writer().one<NwcRequest>(sql`
      insert into nwc_requests (payment_hash, event, refusal)
      values (${paymentHash}, ${event && json(event)}, ${refusal})
      on conflict (payment_hash) do update set refusal = nwc_requests.refusal returning *`);
  }
}
