import { secp256k1 } from '@noble/curves/secp256k1.js';
import { publicKeyOf } from '#server/money/lightning/bolt11.ts';
import { TestClock } from '../clock.ts';
import { Invoices } from './invoices.ts';
import { Payments } from './payments.ts';
import { serveGrpc } from './server.ts';

/** Stands in for LND on the wire, so that the real client is what gets tested. */
class LndDouble {
  /** As LND names it: `mainnet`, `testnet`, `signet` or `regtest`. */
  network = 'regtest';
  balanceMsat = 0;
  /** Its one channel, which a peer opened. A test that is about the reserve gives it one. */
  channel = { capacitySats: 50_000_000, reserveSats: 0, active: true };
  /** Every secret that it has told the site. They are random, and hash to nothing. */
  preimages = [];
  /** By method, or `all`: one of those that `serveGrpc` lists. */
  faults = {};

  constructor(clock) {
    this.clock = clock;
    this.becomeAnotherNode();
  }

  get publicKey() {
    return publicKeyOf(this.secretKey);
  }

  get spendableMsat() {
    const { active, reserveSats } = this.channel;
    return active ? this.balanceMsat - reserveSats * 1000 : 0;
  }

  describeChannel() {
    const { capacitySats, reserveSats, active } = this.channel;
    const local_balance = Math.floor(this.balanceMsat / 1000);
    return {
      active,
      capacity: capacitySats,
      local_balance,
      remote_balance: capacitySats - local_balance,
      local_constraints: { chan_reserve_sat: reserveSats },
      remote_constraints: { chan_reserve_sat: reserveSats },
    };
  }

  get settings() {
    return {
      LIGHTNING_BACKEND: 'lnd',
      LND_SOCKET: this.server.socket,
      LND_CERT: this.server.cert.toString('base64'),
      LND_MACAROON: this.server.macaroon.toString('hex'),
    };
  }

  /** A node with no history takes over the address. Returns the way to bring back the last one. */
  becomeAnotherNode() {
    const { secretKey, invoices, payments, balanceMsat } = this;
    this.secretKey = secp256k1.utils.randomSecretKey();
    this.invoices = new Invoices(this);
    this.payments = new Payments(this);
    this.balanceMsat = 0;
    return () => void Object.assign(this, { secretKey, invoices, payments, balanceMsat });
  }

  /** The port stays open, which spares a test the client's growing wait to reconnect. */
  goDown() {
    this.faults = { all: 'error' };
    this.server.dropStreams();
  }

  recover() {
    this.faults = {};
  }

  stop() {
    this.server.stop();
  }
}

export async function startLnd(clock = new TestClock(), certifiedHost) {
  const lnd = new LndDouble(clock);
  const handlers = {
    GetInfo: () => ({
      identity_pubkey: lnd.publicKey,
      color: '#3399ff',
      chains: [{ chain: 'bitcoin', network: lnd.network }],
    }),
    ChannelBalance: () => ({ local_balance: { sat: Math.floor(lnd.balanceMsat / 1000) } }),
    ListChannels: () => ({ channels: [lnd.describeChannel()] }),
    AddInvoice: (request) => lnd.invoices.add(request),
    LookupInvoice: ({ r_hash }) => lnd.invoices.find(r_hash.toString('hex')),
    CancelInvoice: ({ payment_hash }) => lnd.invoices.cancel(payment_hash.toString('hex')),
    ListInvoices: ({ index_offset, num_max_invoices, creation_date_start }) => {
      const all = [...lnd.invoices.byHash.keys()]
        .map((hash) => lnd.invoices.find(hash))
        .filter((made) => made.creation_date >= Number(creation_date_start));
      const invoices = all.slice(Number(index_offset)).slice(0, Number(num_max_invoices));
      return { invoices, last_index_offset: Number(index_offset) + invoices.length };
    },
    ListPayments: ({ index_offset, max_payments, creation_date_start }) => {
      const all = [...lnd.payments.byHash.values()].filter(
        ({ sentAt }) => sentAt >= creation_date_start * 1000,
      );
      const payments = all
        .slice(Number(index_offset))
        .slice(0, Number(max_payments))
        .map((sent) => sent.message());
      return { payments, last_index_offset: Number(index_offset) + payments.length };
    },
    SubscribeInvoices: (_request, stream) => lnd.invoices.subscribe(stream),
    SendPaymentV2: (request, stream) => lnd.payments.send(request, stream),
    TrackPaymentV2: ({ payment_hash }, stream) =>
      lnd.payments.track(payment_hash.toString('hex'), stream),
  };
  lnd.server = await serveGrpc(
    handlers,
    (method) => lnd.faults[method] ?? lnd.faults.all,
    certifiedHost,
  );
  return lnd;
}
