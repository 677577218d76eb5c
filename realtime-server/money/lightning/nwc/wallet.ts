import { after } from '#server/platform/clock.ts';
import { decodeInvoice } from '../read-invoice.ts';
import { StartupError } from '#server/platform/errors.ts';
import { isDeepStrictEqual } from 'node:util';
import { NwcConnection, UnusableAnswer, WalletError } from './connection.ts';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { walletRecord, type WalletRecord } from './records.ts';
import type { Holdings, Network } from '../node.ts';
import { randomBytes } from 'node:crypto';
import { z } from 'zod';

const REQUIRED = ['get_balance', 'make_invoice', 'lookup_invoice', 'pay_invoice'];
/** A record holds its whole invoice, and no more than five of the longest fit in one message. */
const PAGE = 5;
const toSeconds = (time: Date) => Math.floor(time.getTime() / 1000);

interface Listing {
  since: Date;
  until?: Date | undefined;
  type?: WalletRecord['type'];
}

export const TRIAL_DESCRIPTION = 'Stackwins connection check';

const info = z.object({
  methods: z.array(z.string()),
  notifications: z.array(z.string()).nullish(),
});
const budget = z.object({
  total_budget: z.number().optional(),
  used_budget: z.number().optional(),
});

const isWalletError = (error: unknown, ...codes: string[]) =>
  error instanceof WalletError && codes.includes(error.code);

/** These codes say that the wallet lacks an optional method, or keeps it from this connection. */
function unlessLacking(error: unknown) {
  if (isWalletError(error, 'NOT_IMPLEMENTED', 'RESTRICTED')) return null;
  throw error;
}

const unsafe = (why: string) =>
  new StartupError(`The wallet at NWC_URL cannot be used safely: ${why}`);

/** Asks a wallet the questions of NIP-47. None of them can spend. */
export class Wallet {
  constructor(readonly connection: NwcConnection) {}

  /** A connection to a sub-wallet sees only its own records, so both of its keys name them. */
  get key() {
    return `${this.connection.settings.walletKey}/${this.connection.clientKey}`;
  }

  async makeInvoice(sats: number, description: string, lifetimeMs: number) {
    const params = { amount: sats * 1000, description, expiry: Math.ceil(lifetimeMs / 1000) };
    const made = await this.connection.ask(
      'make_invoice',
      params,
      z.object({ invoice: z.string() }),
    );
    const decoded = decodeInvoice(made.invoice);
    if (decoded?.millisats !== BigInt(params.amount))
      throw new UnusableAnswer('make_invoice', 'invoice');
    return decoded;
  }

  /** Returns the wallet's record of one direction, or undefined if it has none. */
  async find(paymentHash: string, type: WalletRecord['type']) {
    const record = await this.lookUp(paymentHash);
    if (!record || record.type === type) return record;
    // A payment within one wallet has a record for each end, and a look-up gives only one of them.
    const others = await this.list({ since: after(record.created_at, -DAY), type });
    if (!others)
      throw new Error(`The wallet gave its ${record.type} record, and cannot list others`);
    const matching = others.filter(
      (other) => other.payment_hash === paymentHash && other.type === type,
    );
    return matching.find(({ state }) => state === 'settled') ?? matching[0];
  }

  async list({ since, until, type }: Listing) {
    const shape = z.object({ transactions: z.array(walletRecord) });
    const records: WalletRecord[] = [];
    const params = {
      from: toSeconds(since),
      until: until && toSeconds(until),
      type,
      unpaid: true,
      limit: PAGE,
    };
    for (;;) {
      const page = await this.connection
        .ask('list_transactions', { ...params, offset: records.length }, shape)
        .catch(unlessLacking);
      if (!page) return null;
      const [first] = page.transactions;
      if (!first) return records;
      // A wallet that ignores the offset would otherwise be asked for ever.
      if (isDeepStrictEqual(first, records[0]))
        throw new UnusableAnswer('list_transactions', 'second page');
      records.push(...page.transactions);
    }
  }

  async holdings(): Promise<Holdings> {
    const { methods } = await this.connection.ask('get_info', {}, info);
    const { balance } = await this.connection.ask(
      'get_balance',
      {},
      z.object({ balance: z.number() }),
    );
    const limit =
      methods.includes('get_budget') &&
      (await this.connection.ask('get_budget', {}, budget).catch(unlessLacking));
    const { total_budget, used_budget = 0 } = limit || {};
    return {
      balanceSats: Math.floor(balance / 1000),
      liquidity: 'unknown',
      budgetSats: total_budget
        ? Math.floor(Math.max(0, total_budget - used_budget) / 1000)
        : undefined,
    };
  }

  /** Refuses a wallet whose answers could cost sats. It makes one invoice, which nobody is shown. */
  async vet() {
    const { methods, notifications } = await this.connection.ask('get_info', {}, info);
    const missing = REQUIRED.filter((method) => !methods.includes(method));
    if (missing.length > 0)
      throw unsafe(`it does not allow ${missing.join(', ')}. Make a connection that does`);
    const trial = await this.makeInvoice(1, TRIAL_DESCRIPTION, MINUTE);
    const record = await this.lookUp(trial.paymentHash).catch((error: unknown) => {
      if (!(error instanceof UnusableAnswer)) throw error;
      throw unsafe(`${error.message}, so a failed payment could not be told from a pending one`);
    });
    if (record?.type !== 'incoming' || record.state !== 'pending')
      throw unsafe('it does not report a new invoice of its own as pending');
    const unknown = await this.lookUp(randomBytes(32).toString('hex')).catch((error: unknown) => {
      // This one passes, so the wallet counts as out of reach.
      if (isWalletError(error, 'RATE_LIMITED')) throw error;
      if (error instanceof WalletError || error instanceof UnusableAnswer) return error;
      throw error;
    });
    if (unknown) throw unsafe('it does not answer NOT_FOUND for a payment that it never had');
    const cautions = [
      !notifications?.includes('payment_received') &&
        'The wallet sends no notifications, so a payment can take 10 seconds to show. Allow them for this connection.',
      !methods.includes('list_transactions') &&
        'The wallet does not allow list_transactions, so the site cannot compare its books with it after a restore. Allow it for this connection.',
    ].filter((caution) => caution !== false);
    return { network: trial.network as Network, publicKey: this.key, cautions };
  }

  private async lookUp(paymentHash: string) {
    try {
      const record = await this.connection.ask(
        'lookup_invoice',
        { payment_hash: paymentHash },
        walletRecord,
      );
      if (record.payment_hash === paymentHash) return record;
      throw new UnusableAnswer('lookup_invoice', 'payment_hash');
    } catch (error) {
      if (isWalletError(error, 'NOT_FOUND')) return undefined;
      throw error;
    }
  }
}
