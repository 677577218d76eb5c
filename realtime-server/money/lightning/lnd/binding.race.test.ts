import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { userAccount } from '#server/money/ledger/accounts.ts';
import { reserveWithdrawal } from '#server/money/withdrawals/reserve.ts';
import { readSettings } from '#server/settings.ts';
import { startLnd } from '#testing/lnd/double.ts';
import { lndSiteForFile } from '#testing/lnd/site-for-file.ts';
import { runCommand } from '#testing/process.ts';
import { startSite } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';
import { newEmbeddedStore, newStore, scratchFolder } from '#testing/stores.ts';
import { moveNode } from '../move-node.ts';
import { readPayable } from '../read-invoice.ts';
import { LndConnection } from './connection.ts';
import { LndNode } from './lnd-node.ts';

const site = lndSiteForFile();
afterEach(() => {
  site.lnd.network = 'regtest';
});

/** Why another server on this database would not start. */
const refusal = (settings, store = site.store) =>
  startSite({ store, settings: { ...site.lnd.settings, ...settings } }).then(
    (started) => started.stop().then(() => 'It started'),
    (error) => error.message,
  );

async function connect(settings, timeouts) {
  const { lightning } = readSettings({ ...site.lnd.settings, ...settings });
  const connection = await LndConnection.open(lightning.settings, timeouts);
  onTestFinished(() => connection.close());
  return connection;
}

describe('the settings', () => {
  function inFile(contents) {
    const file = path.join(scratchFolder(), 'credential');
    fs.writeFileSync(file, contents);
    return file;
  }

  it.each([
    ['a path', inFile],
    ['hex', (bytes) => bytes.toString('hex')],
    ['base64', (bytes) => bytes.toString('base64')],
  ])('take the certificate and macaroon as %s', async (_, write) => {
    const { cert, macaroon } = site.lnd.server;
    const connection = await connect({ LND_CERT: write(cert), LND_MACAROON: write(macaroon) });
    expect((await connection.identify()).publicKey).toBe(site.lnd.publicKey);
  });

  it.each([
    ['LND_SOCKET', ''],
    ['LND_SOCKET', '127.0.0.1'],
    ['LND_CERT', '/no/such/folder/holds/this/certificate'],
    ['LND_MACAROON', ''],
  ])('refuse %s=%s by name', (name, value) => {
    const read = () => readSettings({ ...site.lnd.settings, [name]: value });
    expect(read).toThrow(`Bad setting ${name}`);
  });

  it('must name the certificate that the node has', async () => {
    const other = await startLnd();
    other.stop();
    const connection = await connect({ LND_CERT: other.settings.LND_CERT });
    await expect(connection.identify()).rejects.toThrow(/certificate/);
  });

  it('must name an address that is in that certificate', async () => {
    const other = await startLnd(site.clock, 'localhost');
    onTestFinished(() => other.stop());
    const store = await newStore();
    expect(await refusal(other.settings, store)).toMatch(/does not name the host in LND_SOCKET/);
  });

  it('follow the certificate in a file when the node renews it', async () => {
    const lnd = await startLnd();
    onTestFinished(() => lnd.stop());
    const LND_CERT = inFile(lnd.server.cert);
    const connection = await connect({ ...lnd.settings, LND_CERT });
    await connection.identify();
    fs.writeFileSync(LND_CERT, (await lnd.server.restart()).cert);
    const identity = await eventually(() => connection.identify().catch(() => undefined));
    expect(identity.publicKey).toBe(lnd.publicKey);
  });

  it('need no certificate for a node that an authority vouches for', async () => {
    const settings = { ...site.lnd.settings, ...(await newStore()), LND_CERT: '' };
    expect((await runCommand(settings).exited).stderr).toMatch(/certificate is not trusted/);

    const trusting = runCommand({ ...settings, NODE_EXTRA_CA_CERTS: inFile(site.lnd.server.cert) });
    await trusting.ready();
    // Node 20 warns of an IP address as the TLS server's name, and Node 25 refuses one.
    expect((await trusting.stop()).stderr).toBe('');
  });
});

describe('the site will not start', () => {
  it('for the first time without an answer from the node', async () => {
    const wrong = { LND_MACAROON: '02'.repeat(65) };
    expect(await refusal(wrong, await newStore())).toMatch(/Cannot reach LND.*verification failed/);
  });

  it('on mainnet with the embedded database', async () => {
    site.lnd.network = 'mainnet';
    expect(await refusal({}, await newEmbeddedStore())).toMatch(/Set DATABASE_URL to use mainnet/);
  });

  it('on another network', async () => {
    site.lnd.network = 'mainnet';
    expect(await refusal()).toMatch(/holds sats of lnd on regtest, not lnd on bitcoin/);
  });

  it('with practice sats', async () => {
    expect(await refusal({ LIGHTNING_BACKEND: 'practice' })).toMatch(/not practice on regtest/);
  });
});

it('knows every network by the name that its invoices use', async () => {
  const connection = await connect();
  const names = [];
  for (const network of ['mainnet', 'testnet', 'testnet4', 'signet', 'regtest']) {
    site.lnd.network = network;
    names.push((await connection.identify()).network);
  }
  expect(names).toEqual(['bitcoin', 'testnet', 'testnet', 'signet', 'regtest']);
});

it('does not subscribe again once it is closed, which would crash a shutdown', async () => {
  const connection = await connect({}, site.timeouts);
  const node = new LndNode(connection, await connection.identify(), site.clock);
  const subscribe = vi.spyOn(connection, 'stream');
  site.lnd.goDown();
  const stopWatching = node.watchInvoices({ onPaid() {}, onGap() {} });
  await new Promise((resolve) => subscribe.mock.results[0].value.on('status', resolve));
  stopWatching();
  node.close();
  await sleep(2 * site.timeouts.resubscribeMs);
  expect(subscribe).toHaveBeenCalledOnce();
});

describe('moving to another node', () => {
  let player;
  beforeAll(async () => {
    player = await site.register();
    await site.deposit(player, 5000);
  });

  const move = (options = {}) => moveNode(site.parts.db, site.parts.settings.lightning, options);
  const openInvoice = () =>
    player.post('/api/payments/lightning', { type: 'deposit', amount: 300 });

  it('abandons nothing if it is the same node', async () => {
    const payment = await openInvoice();
    expect(await move({ abandon: true })).toBe(site.lnd.publicKey);
    expect((await site.pay(player, payment)).status).toBe('completed');
  });

  it('is needed, waits for what is open, and never resends or refunds what it abandons', async () => {
    const payment = await openInvoice();
    const payable = site.lnd.payments.payable(1000, { held: true, fault: 'drop' });
    const { withdrawal } = await player.post('/api/withdrawals', { invoice: payable.invoice });
    await eventually(() => payable.status);
    const before = await player.balance();

    site.lnd.becomeAnotherNode();
    expect(await refusal()).toMatch(/another node.*stackwins move-node/);
    await expect(move()).rejects.toThrow('1 invoice and 1 withdrawal open');
    expect(await move({ abandon: true })).toBe(site.lnd.publicKey);

    await site.restart([player]);
    await site.goTo(site.clock.in(DAY));
    const checked = await site.admin.post(`/api/admin/withdrawals/${withdrawal.id}/check`);
    expect(checked.withdrawal.status).toBe('pending');
    expect(await player.get(`/api/payments/${payment.paymentHash}/status`)).toMatchObject({
      status: 'expired',
      unconfirmed: true,
    });
    await site.deposit(player, 400);
    expect(await player.balance()).toBe(before + 400);
  });

  it('refunds a withdrawal that no node was ever asked to send', async () => {
    const before = await player.balance();
    const { invoice } = site.lnd.payments.payable(1000);
    const { db, node, clock } = site.parts;
    const reservation = { userId: player.id, account: userAccount(player.id) };
    const oldNode = Object.create(node, { publicKey: { value: 'an old node' } });
    await db.transaction((tx) =>
      reserveWithdrawal(tx, oldNode, readPayable(invoice, node, clock.now()), reservation),
    );
    expect(await player.balance()).toBe(before - 1010);

    site.lnd.becomeAnotherNode();
    await move({ abandon: true });
    await site.restart([player]);
    expect(await player.balance()).toBe(before);
  });
});
