import { expect, it } from 'vitest';
import { linkWallet, logInByWallet, newWallet, signedBy } from '#testing/login-wallet.ts';
import { openPool, poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { ADDRESS, ask, withdrawing } from '#testing/withdrawing.ts';

const site = siteForFile();
const { funded, invoiceFor, scanLink, withdraw } = withdrawing(site);
const REQUEST = { lightningAddress: ADDRESS, amount: 1000 };

const protect = (player, proof, enabled = true) =>
  player.send('PUT', '/api/wallet/protection', { enabled, ...proof });

async function protectedPlayer() {
  const player = await funded(10_000);
  const { body } = await protect(player, { password: player.password });
  expect(body.user.balanceProtected).toBe(true);
  return player;
}

it('lets a session alone withdraw in no way at all, nor turn it off', async () => {
  const player = await protectedPlayer();
  const attempts = [
    await ask(player, REQUEST),
    await ask(player, { invoice: await invoiceFor(1000) }),
    await player.send('POST', '/api/withdrawals/link'),
    await ask(player, { ...REQUEST, password: 'not the password' }),
    await ask(player, { ...REQUEST, k1: await signedBy(newWallet(), player) }),
    await protect(player, {}, false),
  ];
  expect(attempts.map(({ body }) => body.code)).toEqual([
    ...Array(3).fill('proof_required'),
    ...Array(2).fill('forbidden'),
    'invalid_input',
  ]);
  expect(await player.balance()).toBe(10_000);
});

it('lets a session alone spend none of it on pools, though it may pay by invoice', async () => {
  const player = await protectedPlayer();
  const [paid, invoiced] = [await openPool(site), await openPool(site)];
  const sponsored = { sponsoredPool: true, sponsoredPrizeAmount: 5000, entryFee: 0 };
  const free = await openPool(site, sponsored);
  expect((await player.send('POST', `${paid.path}/join`)).body.code).toBe('proof_required');
  await player.post(`${free.path}/join`);
  await player.enter(invoiced.pool);

  const form = poolForm(site.clock, sponsored);
  const { pool } = await player.post('/api/pools', form);
  const larger = { ...form, sponsoredPrizeAmount: 9000 };
  const { body } = await player.send('PUT', `/api/pools/${pool.id}`, larger);
  expect([body.code, await player.balance()]).toEqual(['balance_protected', 10_000]);

  await player.post(`${paid.path}/join`, { password: player.password });
  expect(await player.balance()).toBe(9000);
});

it('takes the password each time, until it is turned off', async () => {
  const player = await protectedPlayer();
  const { password } = player;
  expect((await withdraw(player, { ...REQUEST, password })).status).toBe('paid');
  expect((await ask(player, REQUEST)).status).toBe(403);
  expect(await player.post('/api/withdrawals/link', { password })).toHaveProperty('lnurl');

  await protect(player, { password }, false);
  expect((await withdraw(player, REQUEST)).status).toBe('paid');
  const titles = (await player.notifications()).map(({ title }) => title);
  expect(titles).toContain('Balance protection is off');
});

it("takes a wallet's signature once, though the same request may be sent again", async () => {
  const wallet = newWallet();
  const player = await logInByWallet(wallet, site.visitor());
  await player.deposit(10_000);
  await protect(player, { k1: await signedBy(wallet, player) });

  const request = { ...REQUEST, k1: await signedBy(wallet, player) };
  const [first, again] = [await ask(player, request, 'one'), await ask(player, request, 'one')];
  expect(again.body.withdrawal.id).toBe(first.body.withdrawal.id);
  expect((await ask(player, request, 'two')).body.code).toBe('login_closed');
});

it('takes a linked wallet in place of the password', async () => {
  const [player, wallet] = [await protectedPlayer(), newWallet()];
  await linkWallet(wallet, player);
  const k1 = await signedBy(wallet, player);
  expect((await withdraw(player, { ...REQUEST, k1 })).status).toBe('paid');
});

it('ends a withdraw link that was made before it was turned on', async () => {
  const player = await funded(10_000);
  const { redeem } = await scanLink(player);
  await protect(player, { password: player.password });
  expect((await redeem(await invoiceFor(1000))).status).toBe('ERROR');
});

it("covers an administrator's withdrawal of fees", async () => {
  await protect(site.admin, { password: site.admin.password });
  const { body } = await site.admin.send('POST', '/api/admin/fees/withdraw', REQUEST);
  expect(body.code).toBe('proof_required');
});
