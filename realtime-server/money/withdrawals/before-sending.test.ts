import { describe, expect, it } from 'vitest';
import { decodeLnurl, encodeLnurl } from '#domain/money/lnurl.ts';
import { DAY } from '#domain/time/display.ts';
import { CALLBACK } from '#testing/login-wallet.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { ADDRESS, ask, withdrawing } from '#testing/withdrawing.ts';

const site = siteForFile({ settings: { DAILY_WITHDRAWAL_LIMIT_SATS: '5000' } });
const { funded, invoiceFor, scanLink, withdraw } = withdrawing(site);
const REQUEST = { lightningAddress: ADDRESS, amount: 2000 };

const preview = async (player, body) =>
  (await player.post('/api/withdrawals/preview', body)).preview;

describe('a preview', () => {
  it('names the amount, the fee cap and the destination, and spends nothing', async () => {
    const player = await funded(2005);
    const invoice = await invoiceFor(1000);
    const wrapped = invoice.toUpperCase().replace(/.{60}/g, '$&\r\n');
    expect(await preview(player, { invoice: wrapped })).toMatchObject({
      amount: 1000,
      feeCap: 10,
      invoice: { text: invoice, description: 'Practice wallet' },
    });
    expect(await preview(player, REQUEST)).toMatchObject({ ...REQUEST, feeCap: 5 });
    expect(await player.balance()).toBe(2005);
    expect((await withdraw(player, { invoice: wrapped })).status).toBe('paid');
  });

  it('holds the fee to what it showed, though the balance has grown since', async () => {
    const player = await funded(2001);
    const { feeCap } = await preview(player, REQUEST);
    await player.deposit(1000);
    expect(await withdraw(player, { ...REQUEST, maxFee: feeCap })).toMatchObject({ feeCap: 1 });
  });

  it('mentions the same withdrawal made in the last day', async () => {
    const player = await funded(10_000);
    const first = await withdraw(player, REQUEST);
    expect((await preview(player, REQUEST)).sentBefore).toEqual(first);
    expect((await preview(player, { ...REQUEST, amount: 1999 })).sentBefore).toBeNull();
    site.clock.set(site.clock.in(DAY));
    expect((await preview(player, REQUEST)).sentBefore).toBeNull();
  });
});

describe('what is pasted', () => {
  const PAY_CODE = encodeLnurl('https://practice.example/pay/ada');

  it.each([
    ['lightningAddress', `lightning:${ADDRESS}`],
    ['lightningAddress', PAY_CODE],
    ['invoice', `lightning:${PAY_CODE}`],
    ['invoice', ADDRESS],
  ])('is paid from %s when it is %s', async (field, text) => {
    const player = await funded(1000);
    const request = { [field]: text, amount: 500 };
    const first = (await ask(player, request, 'key')).body.withdrawal;
    expect((await ask(player, request, 'key')).body.withdrawal.id).toBe(first.id);
    await site.sweep();
    expect(await player.balance()).toBe(499);
  });

  it('needs an amount if it is an invoice for any, and a key binds that amount', async () => {
    const player = await funded(1000);
    const invoice = site.parts.node.practiceWallet.invoice(0);
    expect((await ask(player, { invoice })).body.fields.amount).toMatch(/any amount/);
    expect((await ask(player, { invoice, amount: 300 }, 'key')).body.withdrawal.amount).toBe(300);
    expect((await ask(player, { invoice, amount: 400 }, 'key')).status).toBe(409);
  });

  it('is saved for prizes if it is a pay code', async () => {
    const player = await site.register();
    const change = { lightningAddress: PAY_CODE, password: player.password };
    const { user } = await player.put('/api/wallet/payout-address', change);
    expect(user.lightningAddress).toBe(PAY_CODE.toLowerCase());
    expect((await player.notifications())[0].message).toMatch(/a pay code at practice.example/);
  });
});

describe('a withdraw link', () => {
  async function following(player) {
    const tab = await player.socket();
    const { snapshot } = await tab.subscribe(`user:${player.id}`);
    return { tab, open: snapshot.withdrawLink };
  }
  const cancel = (player, { id }) => player.succeed('DELETE', `/api/withdrawals/link/${id}`);

  it('is announced without its secret as it is made, replaced and used', async () => {
    const player = await funded(1000);
    const { tab, open } = await following(player);
    const [first, second] = [await scanLink(player), await scanLink(player)];
    expect([open, (await following(player)).open?.id]).toEqual([null, second.link.id]);
    await second.redeem(await invoiceFor(100));

    await tab.receives('withdraw-link:updated', ({ link }) => link === null);
    expect(first.link.id).not.toBe(second.link.id);
    expect(JSON.stringify(tab.events)).not.toContain(second.offer.k1);
  });

  it('can be cancelled by its owner alone, and not through the one that it replaced', async () => {
    const player = await funded(1000);
    const [old, { link, read }] = [await scanLink(player), await scanLink(player)];
    await cancel(player, old.link);
    await cancel(await site.register(), link);
    expect((await read()).tag).toBe('withdrawRequest');

    await cancel(player, link);
    expect([(await read()).status, (await following(player)).open]).toEqual(['ERROR', null]);
  });

  it('is refused with the real cause', async () => {
    const player = await funded(10_000);
    await withdraw(player, { ...REQUEST, amount: 5000 });
    const { body } = await player.send('POST', '/api/withdrawals/link');
    expect(body.message).toMatch(/limit on withdrawals/);
    expect(await player.get('/api/wallet')).toMatchObject({ withdrawable: 0, leftToday: 0 });
  });
});

it('lets a wallet on another origin read the LNURL routes and their errors, and no others', async () => {
  const { link } = await scanLink(await funded(1000));
  const allowedBy = async (url, method = 'GET') => {
    const headers = { origin: 'https://wallet.test', 'access-control-request-method': 'GET' };
    const response = await fetch(new URL(url, site.url), { method, headers });
    return response.ok && response.headers.get('access-control-allow-origin');
  };
  const paths = ['/api/lnurl/withdraw', '/api/lnurl/withdraw/callback', CALLBACK];
  for (const url of [decodeLnurl(link.lnurl), ...paths])
    expect([url, await allowedBy(url), await allowedBy(url, 'OPTIONS')]).toEqual([url, '*', '*']);
  expect(await allowedBy('/api/site')).toBeNull();
});
