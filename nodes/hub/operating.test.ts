import { RESERVE_SATS } from '../support/network.ts';
import { Hub } from '../support/hub.ts';
import { runCommand } from '#testing/process.ts';
import { recoversFromRestore } from '../support/lost-evening.ts';
import { liveSiteForFile } from '../support/site-for-file.ts';
import { newStore } from '#testing/stores.ts';
import { afterAll, expect, it } from 'vitest';

const hub = new Hub();
const site = liveSiteForFile();
const { network } = site;
afterAll(() => hub.stop());

const deposit = (player, amount) =>
  player.post('/api/payments/lightning', { type: 'deposit', amount });

it('moves from LND to a Hub on that node, with its balances', async () => {
  await site.fundReserve();
  const player = await site.funded(5000);
  await site.server.stop();
  await hub.start(site.node);
  site.unreportedSats = RESERVE_SATS;
  Object.assign(site.settings, await hub.connect());
  await expect(site.start()).rejects.toThrow(/move-node/);
  expect((await site.command('move-node')).code).toBe(0);
  await site.start();
  const { invoice } = await network.wallet.invoice(1000);
  expect(await site.withdraw(player, { invoice })).toMatchObject({ status: 'paid', fee: 2 });
  expect((await site.command('doctor')).stdout).toMatch(
    /It answers, on regtest.\n {2}ok +It allows all/,
  );
});

it('refuses a connection that cannot look payments up', async () => {
  const settings = await hub.connect({
    scopes: ['get_info', 'get_balance', 'make_invoice', 'pay_invoice'],
  });
  const { stderr } = await runCommand({ ...(await newStore()), ...settings }).exited;
  expect(stderr).toMatch(/cannot be used safely: it does not allow lookup_invoice/);
});

it('keeps a payment that is in flight reserved across kill -9, and pays it once', async () => {
  const player = await site.funded(5000);
  const held = await network.wallet.holdInvoice(1000);
  const { withdrawal } = await player.post('/api/withdrawals', { invoice: held.invoice });
  await held.held();
  await site.kill();
  await site.start();
  expect(
    (await site.admin.post(`/api/admin/withdrawals/${withdrawal.id}/check`)).withdrawal.status,
  ).toBe('pending');
  await held.settle();
  expect([(await site.outcome(player, withdrawal)).status, await player.balance()]).toEqual([
    'paid',
    3998,
  ]);
});

it('credits an invoice that was paid while the site was down', async () => {
  const player = await site.register();
  const payment = await deposit(player, 800);
  await site.kill();
  await network.wallet.pay(payment);
  await site.start();
  expect((await site.ended(player, payment)).status).toBe('completed');
});

it('is restored from a backup without losing a sat', () => recoversFromRestore(site));

it("credits an invoice that the operator pays from the Hub's own balance", async () => {
  const player = await site.register();
  const payment = await deposit(player, 600);
  await hub.call(`payments/${payment.invoice}`, {});
  site.ownSats -= 600;
  expect((await site.ended(player, payment)).status).toBe('completed');
});
