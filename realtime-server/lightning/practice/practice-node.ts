import { EventEmitter } from 'node:events';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { conflict, invalid } from '#domain/problem.ts';
import type { Database } from '../../platform/database/database.ts';
import { sql } from '../../platform/database/sql.ts';
import { establishFact } from '../../platform/site-facts.ts';
import { bareInvoice, signInvoice } from '../bolt11.ts';
import type { InvoiceRequest, InvoiceState, LightningNode } from '../node.ts';
import { PracticeInvoice } from './entities.ts';

/** Issues real signed regtest invoices, which only the practice wallet can pay. */
export class PracticeNode implements LightningNode {
  readonly network = 'regtest';
  private readonly events = new EventEmitter<{ paid: [string] }>();

  private constructor(
    private readonly db: Database,
    private readonly secretKey: Uint8Array,
  ) {}

  static async open(db: Database) {
    const fresh = Buffer.from(secp256k1.utils.randomSecretKey()).toString('hex');
    const key = await establishFact(db.reader(), 'practice_node_key', fresh);
    return new PracticeNode(db, Buffer.from(key, 'hex'));
  }

  async createInvoice(request: InvoiceRequest) {
    const createdAt = this.db.clock.now();
    const signed = signInvoice(this.secretKey, { ...request, network: this.network, createdAt });
    const { sats, expiresAt } = request;
    await this.db
      .reader()
      .em.insert(PracticeInvoice, { ...signed, sats, expiresAt, status: 'open' });
    return signed;
  }

  async lookUpInvoice(paymentHash: string): Promise<InvoiceState> {
    const db = this.db.reader();
    // Expiry is written down, so that a payment already under way cannot follow "closed".
    const expired = { paymentHash, status: 'open', expiresAt: { $lte: db.now() } } as const;
    await db.em.nativeUpdate(PracticeInvoice, expired, { status: 'cancelled' });
    const invoice = await db.em.findOne(PracticeInvoice, paymentHash);
    if (invoice?.status === 'paid') return { status: 'paid', receivedSats: invoice.sats };
    return { status: invoice?.status === 'open' ? 'open' : 'closed' };
  }

  async cancelInvoice(paymentHash: string) {
    const { em } = this.db.reader();
    await em.nativeUpdate(
      PracticeInvoice,
      { paymentHash, status: 'open' },
      { status: 'cancelled' },
    );
  }

  async balanceSats() {
    const { sats } = await this.db.reader().one<{ sats: number }>(sql`
      select coalesce(sum(sats), 0)::bigint as sats from practice_invoices where status = 'paid'`);
    return sats;
  }

  watchInvoices(onPaid: (paymentHash: string) => void) {
    this.events.on('paid', onPaid);
    return () => void this.events.off('paid', onPaid);
  }

  /** The practice wallet, which never runs out, pays one of this node's invoices. */
  async payFromWallet(text: string): Promise<string> {
    const db = this.db.reader();
    const found = await db.em.findOne(PracticeInvoice, { invoice: bareInvoice(text) });
    if (!found) throw invalid('invoice', 'invoice must be one that this practice site issued');

    const { paymentHash } = found;
    const payable = { paymentHash, status: 'open', expiresAt: { $gt: db.now() } } as const;
    if (!(await db.em.nativeUpdate(PracticeInvoice, payable, { status: 'paid' }))) {
      const { status } = await this.lookUpInvoice(paymentHash);
      throw status === 'paid'
        ? conflict('invoice_paid', 'This invoice has already been paid')
        : conflict('invoice_closed', 'This invoice has expired or was cancelled');
    }
    this.events.emit('paid', paymentHash);
    return paymentHash;
  }
}
