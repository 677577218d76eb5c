import { readHistory } from './history.ts';
import type { Clock } from '#server/platform/clock.ts';
import { errorCode } from '#server/platform/errors.ts';
import {
  type Holdings,
  type InvoiceRequest,
  type InvoiceState,
  type InvoiceWatcher,
  type LightningNode,
  type Network,
  type NodeIdentity,
  PaymentRefused,
  type PayRequest,
  type PayResult,
  type PayState,
} from '../node.ts';
import { decodeInvoice } from '../read-invoice.ts';
import type { LndConnection } from './connection.ts';
import { detailsOf, explainFailure, isForbidden, isObjection, NOT_FOUND } from './errors.ts';
import { liquidityOf } from './liquidity.ts';
import type { LndInvoice, LndPayment } from './protocol.ts';

const REASONS: Record<string, string> = {
  FAILURE_REASON_NO_ROUTE: 'No route to the recipient was found within the fee limit',
  FAILURE_REASON_TIMEOUT: 'No route to the recipient was found in time',
  FAILURE_REASON_INCORRECT_PAYMENT_DETAILS: 'The recipient rejected the payment',
  FAILURE_REASON_INSUFFICIENT_BALANCE: "The site's node cannot send that much just now",
  FAILURE_REASON_CANCELED: 'The payment was canceled',
};

const OTHER_FAILURE = 'The payment ended in an error, and nothing arrived';

/** A payment that the node knows and has not ended is pending, even between two attempts. */
function payStateOf({ status, fee_msat, failure_reason }: LndPayment): PayState {
  if (status === 'SUCCEEDED')
    return { status: 'paid', feeSats: Math.ceil(Number(fee_msat) / 1000) };
  if (status !== 'FAILED') return { status: 'pending' };
  return { status: 'failed', reason: REASONS[failure_reason] ?? OTHER_FAILURE };
}

const MAX_PARTS = 8;
const ROUTE_SEARCH_SECONDS = 60;

const bytesOf = (paymentHash: string) => Buffer.from(paymentHash, 'hex');

const noStatus = () => new Error('The node gave no status for the payment');

export class LndNode implements LightningNode {
  readonly network: Network;
  readonly publicKey: string;

  constructor(
    private readonly connection: LndConnection,
    identity: NodeIdentity,
    private readonly clock: Clock,
  ) {
    this.network = identity.network;
    this.publicKey = identity.publicKey;
  }

  async createInvoice({ sats, description, expiresAt }: InvoiceRequest) {
    await this.checkIdentity();
    const added = await this.connection.call('AddInvoice', {
      value_msat: String(sats * 1000),
      memo: description,
      expiry: Math.ceil((expiresAt.getTime() - this.clock.now().getTime()) / 1000),
      // This adds route hints, without which a node with private channels cannot be paid.
      private: true,
    });
    return { paymentHash: added.r_hash.toString('hex'), invoice: added.payment_request };
  }

  async lookUpInvoice(paymentHash: string): Promise<InvoiceState> {
    try {
      // The answer also holds the preimage, which must go no further.
      const { state, amt_paid_msat } = await this.connection.call('LookupInvoice', {
        r_hash: bytesOf(paymentHash),
      });
      if (state !== 'SETTLED') return { status: state === 'CANCELED' ? 'closed' : 'open' };
      return { status: 'paid', receivedSats: Number(BigInt(amt_paid_msat) / 1000n) };
    } catch (error) {
      if (errorCode(error) !== NOT_FOUND) throw error;
      await this.checkIdentity();
      return { status: 'closed' };
    }
  }

  async cancelInvoice(paymentHash: string) {
    try {
      await this.connection.call('CancelInvoice', { payment_hash: bytesOf(paymentHash) });
    } catch (error) {
      if ((await this.lookUpInvoice(paymentHash)).status === 'open') throw error;
    }
  }

  watchInvoices(watcher: InvoiceWatcher) {
    let stop: () => void;
    const resubscribeLater = () => {
      const timer = setTimeout(() => {
        subscribe();
        // The gap is reported after subscribing, so that the check covers the whole of it.
        watcher.onGap();
      }, this.connection.timeouts.resubscribeMs);
      stop = () => clearTimeout(timer);
    };
    const subscribe = () => {
      const invoices = this.connection.stream('SubscribeInvoices', {});
      invoices.on('data', ({ state, r_hash }: LndInvoice) => {
        if (state === 'SETTLED') watcher.onPaid(r_hash.toString('hex'));
      });
      invoices.once('status', resubscribeLater);
      stop = () => invoices.off('status', resubscribeLater).cancel();
    };
    subscribe();
    return () => stop();
  }

  async pay({ invoice, sats, maxFeeSats }: PayRequest): Promise<PayResult> {
    await this.checkIdentity();
    const request = {
      payment_request: invoice,
      // LND takes an amount only for an invoice that names none.
      ...(decodeInvoice(invoice)?.millisats === 0n && { amt: sats }),
      fee_limit_msat: String(maxFeeSats * 1000),
      max_parts: MAX_PARTS,
      timeout_seconds: ROUTE_SEARCH_SECONDS,
    };
    const { timeouts } = this.connection;
    const updates = this.connection.stream('SendPaymentV2', request, timeouts.payMs);
    let accepted = false;
    try {
      for await (const payment of updates as AsyncIterable<LndPayment>) {
        accepted = true;
        const state = payStateOf(payment);
        if (state.status === 'paid' || state.status === 'failed') return state;
      }
      throw noStatus();
    } catch (error) {
      throw !accepted && isObjection(error) ? new PaymentRefused(detailsOf(error)) : error;
    } finally {
      // This only stops the listening. The node carries on with a payment that has not ended.
      updates.cancel();
    }
  }

  async lookUpPayment(paymentHash: string): Promise<PayState> {
    const request = { payment_hash: bytesOf(paymentHash) };
    const { timeouts } = this.connection;
    const updates = this.connection.stream('TrackPaymentV2', request, timeouts.callMs);
    try {
      for await (const payment of updates as AsyncIterable<LndPayment>) return payStateOf(payment);
      throw noStatus();
    } catch (error) {
      if (errorCode(error) !== NOT_FOUND) throw error;
      await this.checkIdentity();
      return { status: 'absent' };
    } finally {
      updates.cancel();
    }
  }

  async holdings(): Promise<Holdings> {
    try {
      await this.checkIdentity();
      const { local_balance } = await this.connection.call('ChannelBalance');
      return { balanceSats: Number(local_balance?.sat ?? 0), liquidity: await this.liquidity() };
    } catch (error) {
      throw new Error(explainFailure(error), { cause: error });
    }
  }

  async history(since: Date) {
    await this.checkIdentity();
    return readHistory(this.connection, since).catch((error: unknown) => {
      // A macaroon that was baked for version 0.1.0 does not allow these calls.
      if (isForbidden(error)) return null;
      throw error;
    });
  }

  close() {
    this.connection.close();
  }

  private async liquidity(): Promise<Holdings['liquidity']> {
    try {
      return liquidityOf((await this.connection.call('ListChannels')).channels);
    } catch (error) {
      // A macaroon that was baked for version 0.1.0 does not allow this call.
      if (isForbidden(error)) return 'forbidden';
      throw error;
    }
  }

  /** Another node at this address would not know our invoices and payments, and would pay again. */
  private async checkIdentity() {
    const { publicKey, network } = await this.connection.identify();
    if (publicKey !== this.publicKey || network !== this.network) {
      throw new Error('The node at LND_SOCKET is not the one that this database belongs to');
    }
  }
}
