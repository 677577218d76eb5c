import type { Clock } from '../../platform/clock.ts';
import type {
  InvoiceRequest,
  InvoiceState,
  InvoiceWatcher,
  LightningNode,
  Network,
  NodeIdentity,
  PayRequest,
  PayResult,
  PayState,
} from '../node.ts';
import type { LndConnection } from './connection.ts';
import { isUnknownInvoice, isUnknownPayment, resultOf, stateOf, wasNeverSent } from './outcomes.ts';

const MAX_PATHS = 8;
const ROUTE_SEARCH_MS = 60_000;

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
    // The library measures the lifetime from the machine's clock.
    const expiry = new Date(Date.now() + expiresAt.getTime() - this.clock.now().getTime());
    const request = {
      tokens: sats,
      description,
      expires_at: expiry.toISOString(),
      is_including_private_channels: true,
    };
    // The answer also holds the preimage, which must go no further.
    const { id, request: invoice } = await this.connection.call(({ createInvoice }, lnd) =>
      createInvoice({ lnd, ...request }),
    );
    return { paymentHash: id, invoice };
  }

  async lookUpInvoice(id: string): Promise<InvoiceState> {
    try {
      const invoice = await this.connection.call(({ getInvoice }, lnd) => getInvoice({ lnd, id }));
      if (!invoice.is_confirmed) return { status: invoice.is_canceled ? 'closed' : 'open' };
      return { status: 'paid', receivedSats: Number(BigInt(invoice.received_mtokens) / 1000n) };
    } catch (error) {
      if (!isUnknownInvoice(error)) throw error;
      await this.checkIdentity();
      return { status: 'closed' };
    }
  }

  async cancelInvoice(id: string) {
    try {
      await this.connection.call(({ cancelHodlInvoice }, lnd) => cancelHodlInvoice({ lnd, id }));
    } catch (error) {
      if ((await this.lookUpInvoice(id)).status === 'open') throw error;
    }
  }

  /** The library's own retry cannot be stopped, and throws from a timer once the client is closed. */
  watchInvoices(watcher: InvoiceWatcher) {
    const { library, lnd, patience } = this.connection;
    let stop: () => void;
    const subscribe = () => {
      const subscription = library.subscribeToInvoices({ lnd });
      stop = () => subscription.removeAllListeners();
      subscription.on('invoice_updated', (invoice: { id: string; is_confirmed: boolean }) => {
        if (invoice.is_confirmed) watcher.onPaid(invoice.id);
      });
      subscription.on('error', () => {
        stop();
        const timer = setTimeout(() => {
          subscribe();
          // Only now, so that the check covers the whole of the gap.
          watcher.onGap();
        }, patience.resubscribeMs);
        stop = () => clearTimeout(timer);
      });
    };
    subscribe();
    return () => stop();
  }

  async pay({ invoice, maxFeeSats }: PayRequest): Promise<PayResult> {
    await this.checkIdentity();
    const request = {
      request: invoice,
      // Without this there is no limit at all.
      max_fee_mtokens: String(maxFeeSats * 1000),
      max_paths: MAX_PATHS,
      pathfinding_timeout: ROUTE_SEARCH_MS,
    };
    try {
      return await this.connection.call(
        ({ subscribeToPayViaRequest }, lnd) =>
          resultOf(subscribeToPayViaRequest({ lnd, ...request })),
        this.connection.patience.payMs,
      );
    } catch (error) {
      if (!wasNeverSent(error)) throw error;
      return { status: 'failed', reason: 'The node cannot pay this kind of invoice' };
    }
  }

  async lookUpPayment(id: string): Promise<PayState> {
    const { library, lnd } = this.connection;
    const payment = library.subscribeToPastPayment({ lnd, id });
    try {
      return await this.connection.call(() => stateOf(payment));
    } catch (error) {
      if (!isUnknownPayment(error)) throw error;
      await this.checkIdentity();
      return { status: 'absent' };
    } finally {
      // This cancels the call, which a silent node would otherwise hold open for ever.
      payment.removeAllListeners();
    }
  }

  async balanceSats() {
    await this.checkIdentity();
    const { channel_balance } = await this.connection.call(({ getChannelBalance }, lnd) =>
      getChannelBalance({ lnd }),
    );
    return channel_balance;
  }

  close() {
    this.connection.close();
  }

  /** Another node at this address would call our invoices and payments unknown, and pay them again. */
  private async checkIdentity() {
    const { publicKey, network } = await this.connection.identify();
    if (publicKey !== this.publicKey || network !== this.network) {
      throw new Error('The node at LND_SOCKET is not the one that this database belongs to');
    }
  }
}
