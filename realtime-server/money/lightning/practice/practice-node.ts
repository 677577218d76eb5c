import { EventEmitter } from 'node:events';
import type { InferEntity } from '@mikro-orm/core';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { z } from 'zod';
import { unwrapPasted } from '#domain/money/destinations.ts';
import { conflict, invalid } from '#domain/problem.ts';
import type { Database } from '#server/platform/database/database.ts';
import { hotSql, sql } from '#server/platform/database/sql.ts';
import { setFactIfAbsent } from '#server/platform/site-facts.ts';
import { bindToNetwork } from '../binding.ts';
import { publicKeyOf, signInvoice } from '../bolt11.ts';
import type {
  Holdings,
  InvoiceRequest,
  InvoiceState,
  InvoiceWatcher,
  LightningBackend,
  LightningNode,
  PayRequest,
  PayResult,
  PayState,
} from '../node.ts';
import { decodeInvoice } from '../read-invoice.ts';
import { PracticeInvoice, PracticePayment } from './entities.ts';
import { PracticeWallet } from './wallet.ts';

const resultOf = ({ paid, feeSats }: { paid: boolean; feeSats: number }): PayResult =>
  paid
    ? { status: 'paid', feeSats }
    : { status: 'failed', reason: 'Practice sats have no route to that recipient' };

/** Issues real signed regtest invoices, which only the practice wallet can pay. */
class PracticeNode implements LightningNode {
  readonly network = 'regtest';
  readonly publicKey: string;
  readonly practiceWallet: PracticeWallet;
  private readonly events = new EventEmitter<{ paid: [string] }>();

  constructor(
    private readonly db: Database,
    private readonly secretKey: Uint8Array,
  ) {
    this.publicKey = publicKeyOf(secretKey);
    this.practiceWallet = new PracticeWallet(secretKey, db.clock, (text) => this.receive(text));
  }

  async createInvoice(request: InvoiceRequest) {
    const createdAt = this.db.clock.now();
    const signed = signInvoice(this.secretKey, { ...request, network: this.network, createdAt });
    const { sats, expiresAt } = request;
    const { em } = this.db.writer();
    await em.insert(PracticeInvoice, { ...signed, sats, expiresAt, status: 'open' });
    return signed;
  }

  async lookUpInvoice(paymentHash: string): Promise<InvoiceState> {
    const [invoice] = await this.db
      .reader()
      .rows<InferEntity<typeof PracticeInvoice>>(
        hotSql`select * from practice_invoices where payment_hash = ${paymentHash}`,
      );
    if (invoice?.status === 'open' && invoice.expiresAt <= this.db.clock.now()) {
      // Expiry is written down, so that a payment already under way cannot follow "closed".
      await this.cancelInvoice(paymentHash);
      return this.lookUpInvoice(paymentHash);
    }
    if (invoice?.status === 'paid') return { status: 'paid', receivedSats: invoice.sats };
    return { status: invoice?.status === 'open' ? 'open' : 'closed' };
  }

  async cancelInvoice(paymentHash: string) {
    const open = { paymentHash, status: 'open' } as const;
    await this.db.writer().em.nativeUpdate(PracticeInvoice, open, { status: 'cancelled' });
  }

  watchInvoices(watcher: InvoiceWatcher) {
    const onPaid = (paymentHash: string) => watcher.onPaid(paymentHash);
    this.events.on('paid', onPaid);
    return () => void this.events.off('paid', onPaid);
  }

  /** Routing costs a tenth of a percent, or the cap if that is less. */
  async pay({ invoice, paymentHash, sats, maxFeeSats }: PayRequest): Promise<PayResult> {
    const paid = decodeInvoice(invoice)?.payee === this.practiceWallet.publicKey;
    const feeSats = Math.min(maxFeeSats, Math.ceil(sats / 1000));
    const stored = await this.db.writer().one<{ paid: boolean; feeSats: number }>(sql`
      insert into practice_payments (payment_hash, paid, sats, fee_sats)
      values (${paymentHash}, ${paid}, ${sats}, ${feeSats})
      on conflict (payment_hash) do update set paid = practice_payments.paid returning paid, fee_sats`);
    return resultOf(stored);
  }

  async lookUpPayment(paymentHash: string): Promise<PayState> {
    const stored = await this.db.reader().em.findOne(PracticePayment, paymentHash);
    return stored ? resultOf(stored) : { status: 'absent' };
  }

  async holdings(): Promise<Holdings> {
    const { sats } = await this.db.reader().one<{ sats: number }>(sql`
      select ((select coalesce(sum(sats), 0) from practice_invoices where status = 'paid')
        - (select coalesce(sum(sats + fee_sats), 0) from practice_payments where paid))::bigint as sats`);
    return { balanceSats: sats, liquidity: 'unlimited' };
  }

  /** Its records are in the site's database, so a restore takes them back too. */
  history() {
    return Promise.resolve([]);
  }

  close() {}

  /** The practice wallet, which never runs out, pays one of this node's invoices. */
  private async receive(text: string): Promise<string> {
    const db = this.db.writer();
    const found = await db.em.findOne(PracticeInvoice, { invoice: unwrapPasted(text) });
    if (!found) throw invalid('invoice', 'The invoice must be one that this practice site issued');

    const { paymentHash } = found;
    const payable = { paymentHash, status: 'open', expiresAt: { $gt: db.now() } } as const;
    if (!(await db.em.nativeUpdate(PracticeInvoice, payable, { status: 'paid' }))) {
      const { status } = await this.lookUpInvoice(paymentHash);
      throw status === 'paid'
        ? conflict('invoice_paid', 'This invoice has already been paid')
        : conflict('invoice_closed', 'This invoice has expired or was canceled');
    }
    this.events.emit('paid', paymentHash);
    return paymentHash;
  }
}

export const practiceBackend: LightningBackend = {
  settings: z.object({}),
  async open(_settings, db) {
    await bindToNetwork(db.writer(), 'practice', 'regtest');
    const fresh = Buffer.from(secp256k1.utils.randomSecretKey()).toString('hex');
    const key = await setFactIfAbsent(db.writer(), 'practice_node_key', fresh);
    return new PracticeNode(db, Buffer.from(key, 'hex'));
  },
};
