import { beforeAll, expect, it } from 'vitest';
import { liveSiteForFile } from './support/site-for-file.ts';

// The site's only channel is private, so every invoice here is paid through its route hint.
const site = liveSiteForFile({ hidden: 'site' });
const { network } = site;

let pool;
beforeAll(async () => {
  pool = await site.fundedPool();
});

const seatsIn = async ({ id }) =>
  (await site.admin.get(`/api/pools/${id}`)).pool.currentParticipants;

it('is paid over a private channel, which the wallet does not know', async () => {
  const { edges } = await network.wallet.cli('describegraph', '--include_unannounced');
  expect(JSON.stringify(edges)).not.toContain(site.node.publicKey);
  expect(await (await site.funded(2100)).balance()).toBe(2100);
});

it('seats a player whose invoice was paid while the site was down', async () => {
  const [player, seats] = [await site.register(), await seatsIn(pool)];
  const payment = await player.invoice(pool);
  await site.kill();
  await network.wallet.pay(payment);
  await site.start();
  expect((await site.ended(player, payment)).status).toBe('completed');
  expect([await seatsIn(pool), await player.balance()]).toEqual([seats + 1, 0]);
});

it('takes an invoice only once, and puts a second invoice for the seat in the balance', async () => {
  const [player, seats] = [await site.register(), await seatsIn(pool)];
  const [first, second] = [await player.invoice(pool), await player.invoice(pool)];
  expect((await site.pay(player, first)).status).toBe('completed');
  await expect(network.router.pay(first)).rejects.toThrow(/INCORRECT_PAYMENT_DETAILS/);
  expect((await site.pay(player, second)).status).toBe('credited');
  expect([await seatsIn(pool), await player.balance()]).toEqual([seats + 1, 1000]);
});

it('buys one seat with an overpayment, and puts the rest in the balance', async () => {
  const [player, seats] = [await site.register(), await seatsIn(pool)];
  const payment = await player.invoice(pool);
  await network.router.overpay(payment, 1500);
  expect((await site.ended(player, payment)).status).toBe('completed');
  expect([await seatsIn(pool), await player.balance()]).toEqual([seats + 1, 500]);
});

it('cancels the open invoices at the node as the pool fills', async () => {
  const small = await site.fundedPool({ maxParticipants: 2 });
  const late = await site.register();
  const payment = await late.invoice(small);
  for (const player of [await site.register(), await site.register()])
    await site.pay(player, await player.invoice(small));

  const cancelled = { status: 'expired', reason: 'The pool filled up', unconfirmed: false };
  expect(await site.ended(late, payment)).toMatchObject(cancelled);
  await expect(network.wallet.pay(payment)).rejects.toThrow(/INCORRECT_PAYMENT_DETAILS/);
  expect([await seatsIn(small), await late.balance()]).toEqual([2, 0]);
});

it('closes an invoice once the node has let it expire', async () => {
  await site.restart({ INVOICE_EXPIRY_SECONDS: '2' });
  const player = await site.register();
  const payment = await player.invoice(pool);
  const expired = { status: 'expired', reason: null, unconfirmed: false };
  expect(await site.ended(player, payment)).toMatchObject(expired);
  expect((await site.node.lookUp(payment)).state).toBe('CANCELED');
  await expect(network.wallet.pay(payment)).rejects.toThrow(/expired/);
});
