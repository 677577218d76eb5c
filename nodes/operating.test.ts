import { recoversFromRestore } from './support/lost-evening.ts';
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { until } from '#testing/daemon.ts';
import { settingsFor } from './support/live-site.ts';
import { RESERVE_SATS } from './support/network.ts';
import { liveSiteForFile } from './support/site-for-file.ts';

const site = liveSiteForFile();
const { network } = site;

const DEPOSIT = { type: 'deposit', amount: 1000 };
let player;
beforeAll(async () => {
  player = await site.register();
});

const openInvoice = () => player.post('/api/payments/lightning', DEPOSIT);
const warnings = async () => (await site.audit()).warnings;

async function paysInAndOut() {
  const before = await player.balance();
  await site.pay(player, await until('an invoice', openInvoice));
  const { invoice } = await network.wallet.invoice(500);
  expect(await site.withdraw(player, { invoice })).toMatchObject({ status: 'paid', fee: 2 });
  expect(await player.balance()).toBe(before + 498);
}

it('warns of an unfunded reserve before anyone has paid, until the operator funds it', async () => {
  const message = expect.stringContaining('50,000 sats');
  expect(await warnings()).toEqual([{ code: 'reserve_unfunded', urgent: false, message }]);
  expect(await site.admin.notifications()).toMatchObject([{ type: 'node_warning', message }]);
  await site.fundReserve();
  await until('the warning to go', async () => (await warnings()).length === 0);
});

it('bakes a macaroon that can touch neither on-chain funds nor channels', async () => {
  const asSite = (...args) => site.node.run('--macaroonpath', site.settings.LND_MACAROON, ...args);
  const [{ channel_point }] = await site.node.channels();
  await expect(asSite('walletbalance')).rejects.toThrow(/permission denied/);
  await expect(asSite('closechannel', '--chan_point', channel_point)).rejects.toThrow(
    /permission denied/,
  );
});

it('works with a macaroon baked for 0.1.0, and suggests a new one', async () => {
  await site.restart({ LND_MACAROON: await site.node.bakeMacaroon('ListChannels') });
  await paysInAndOut();
  expect(await site.audit()).toMatchObject({
    liquidity: null,
    warnings: [{ code: 'old_macaroon' }],
  });
  await site.restart();
});

it('claims nothing while the wallet is locked, and catches up once it is unlocked', async () => {
  const before = await player.balance();
  const payment = await openInvoice();
  await site.kill();
  await network.wallet.pay(payment);
  await site.node.stop();
  await site.node.launch();
  await site.start();

  const status = await player.get(`/api/payments/${payment.paymentHash}/status`);
  expect(status).toMatchObject({ status: 'pending', unconfirmed: true });
  expect(await warnings()).toMatchObject([{ message: expect.stringContaining('lncli unlock') }]);
  const refusals = [
    await player.send('POST', '/api/payments/lightning', DEPOSIT),
    await player.send('POST', '/api/withdrawals', await network.wallet.invoice(100)),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual(Array(2).fill('lightning_unavailable'));

  await site.node.unlock();
  await network.channelsActive();
  expect(await site.ended(player, payment)).toMatchObject({ status: 'completed' });
  expect(await player.balance()).toBe(before + 1000);
});

it('follows LND to a new certificate, with no restart of its own', async () => {
  const old = fs.readFileSync(site.node.certFile, 'utf8');
  await site.node.stop();
  // LND does the same at the first start after its certificate has expired.
  for (const file of ['tls.cert', 'tls.key']) fs.rmSync(path.join(site.node.folder, file));
  await site.node.start();
  await network.channelsActive();
  expect(fs.readFileSync(site.node.certFile, 'utf8')).not.toBe(old);
  await paysInAndOut();
});

it('moves to another node once nothing is open on the old one', async () => {
  const [old, next] = [site.node, await network.addNode('next')];
  await network.openChannel(network.router, next);
  await network.confirmChannels();
  const payment = await openInvoice();
  const oldSettings = { ...site.settings };
  await site.server.stop();

  Object.assign(site.settings, await settingsFor(next));
  await expect(site.start()).rejects.toThrow(/another node.*move-node/);
  expect((await site.command('move-node')).stderr).toMatch(/1 invoice and 0 withdrawals open/);
  await site.start(oldSettings);
  await site.pay(player, payment);
  const { received } = await site.audit();
  await site.server.stop();

  // The operator brings the players' sats across, less a fee that they make up themselves.
  const carried = received - 100;
  await old.pay(await next.invoice(carried));
  Object.assign(site, { node: next, ownSats: carried - received });
  await site.fundReserve(RESERVE_SATS + 100);
  expect((await site.command('move-node')).stdout).toContain(next.publicKey);
  await site.start();
  expect(await warnings()).toEqual([]);
  await paysInAndOut();
});

it('is restored from a backup without losing a sat', () => recoversFromRestore(site));

it('passes the doctor with the documented macaroon, which misses any permission that is left out', async () => {
  const aboutNode = async () =>
    /Lightning node\n(.*)Public address/s.exec((await site.command('doctor')).stdout)[1];
  expect(await aboutNode()).toMatch(/^(?: {2}ok .*\n){3}$/);
  const { LND_MACAROON } = site.settings;
  onTestFinished(() => void (site.settings.LND_MACAROON = LND_MACAROON));
  const leftOut = ['AddInvoice', 'CancelInvoice', 'SubscribeInvoices', 'SendPaymentV2'];
  site.settings.LND_MACAROON = await site.node.bakeMacaroon(...leftOut);
  expect((await aboutNode()).match(/(?<=does not allow )\w+/g)).toEqual(leftOut);
});
