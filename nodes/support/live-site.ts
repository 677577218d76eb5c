import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { sum } from '#domain/collections.ts';
import { Client } from '#testing/client.ts';
import { SystemClock } from '#testing/clock.ts';
import { poolForm } from '#testing/pools.ts';
import { freePort } from '#testing/postgres.ts';
import { runCommand } from '#testing/process.ts';
import { ADMIN_PASSWORD, PASSWORD } from '#testing/site.ts';
import { newStore, scratchFolder } from '#testing/stores.ts';
import { until } from '#testing/daemon.ts';
import { Network, RESERVE_SATS } from './network.ts';
import { startProvider } from './provider.ts';

export const settingsFor = async (node) => ({
  LIGHTNING_BACKEND: 'lnd',
  LND_SOCKET: node.socket,
  LND_CERT: node.certFile,
  LND_MACAROON: await node.bakeMacaroon(),
});

/** The built server, as a process of its own, on PostgreSQL and a network of real nodes. */
export class LiveSite {
  network = new Network();
  clock = new SystemClock();
  /** What the node holds that is not the site's: the operator's own sats. */
  ownSats = 0;
  /** Alby Hub leaves a channel's reserve out of its balance. */
  unreportedSats = 0;

  async open({ settings, ...layout } = {}) {
    await this.network.start(layout);
    this.node = this.network.site;
    this.provider = await startProvider(this.network.wallet);
    this.settings = {
      ...(await newStore({ empty: true })),
      ...(await settingsFor(this.node)),
      ...this.provider.settings,
      PORT: String(await freePort()),
      ADMIN_PASSWORD,
      ...settings,
    };
    await this.start();
    this.admin = await this.visitor().signIn('login', 'admin', ADMIN_PASSWORD);
  }

  async start(overrides) {
    this.server = runCommand({ ...this.settings, ...overrides });
    await this.server.ready();
    this.url = `http://127.0.0.1:${this.settings.PORT}`;
  }

  kill() {
    return this.server?.stop('SIGKILL');
  }

  async restart(overrides) {
    await this.server.stop();
    await this.start(overrides);
  }

  command(...args) {
    return runCommand(this.settings, scratchFolder(), args).exited;
  }

  async close() {
    await this.kill();
    this.provider?.stop();
    await this.network.stop();
  }

  visitor() {
    return new Client(this.url);
  }

  register() {
    return this.visitor().signIn('register', `player-${randomUUID().slice(0, 8)}`, PASSWORD);
  }

  /** The operator pays sats of their own into the node, as the manual tells them to. */
  async fundReserve(sats = RESERVE_SATS) {
    await this.network.router.pay(await this.node.invoice(sats));
    this.ownSats += sats;
  }

  /** The payment once it has ended. Reading the stream, unlike the status route, asks no node. */
  ended(player, { paymentHash }) {
    return until('the payment to end', async () => {
      const live = await player.socket();
      const { snapshot } = await live.subscribe(`user:${player.id}`);
      live.socket.close();
      return snapshot.payments.find((p) => p.paymentHash === paymentHash && p.status !== 'pending');
    });
  }

  async pay(player, payment) {
    await this.network.wallet.pay(payment);
    return this.ended(player, payment);
  }

  async funded(amount) {
    const player = await this.register();
    await this.pay(
      player,
      await player.post('/api/payments/lightning', { type: 'deposit', amount }),
    );
    return player;
  }

  async fundedPool(more) {
    const creator = await this.register();
    const { pool, payment } = await creator.post('/api/pools', poolForm(this.clock, more));
    assert.equal(pool.status, 'awaiting_funding');
    await this.pay(creator, payment);
    return pool;
  }

  outcome(player, { id }) {
    return until('the withdrawal to end', async () => {
      const { withdrawal } = await player.get(`/api/withdrawals/${id}`);
      return withdrawal.status !== 'pending' && withdrawal;
    });
  }

  async withdraw(player, body) {
    return this.outcome(player, (await player.post('/api/withdrawals', body)).withdrawal);
  }

  audit() {
    return this.admin.get('/api/admin/ledger');
  }

  /** The books must balance, and agree with the node's own lists of invoices and payments. */
  async checkBooks() {
    await until('the channels to settle', async () =>
      (await this.node.channels()).every(({ pending_htlcs }) => pending_htlcs.length === 0),
    );
    const books = await until('the node to answer the site', async () => {
      const audit = await this.audit();
      return audit.nodeBalance !== null && audit;
    });
    const { received, sent } = await this.node.movements();
    assert.deepEqual([books.faults, books.paused, books.pendingWithdrawals], [[], null, 0]);
    assert.equal(books.owed + books.fees, books.received);
    assert.equal(books.received + this.ownSats, sum(received) - sum(sent));

    // A fee is charged in whole sats, so each payment may leave the node a fraction of one ahead.
    const ahead = books.nodeBalance + this.unreportedSats - books.received - this.ownSats;
    assert.ok(ahead >= 0 && ahead <= sent.length, `The node is ${ahead} sats ahead of the books`);
  }
}
