import { beforeAll, beforeEach, expect, it } from 'vitest';
import { craftInvoice } from '#testing/crafted-invoice.ts';
import { HOSTNAME, loopbackHost } from '#testing/loopback-host.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { ask, withdrawing } from '#testing/withdrawing.ts';
import { guardedFetch } from '#server/platform/outbound.ts';

const host = loopbackHost();
const site = siteForFile({ outbound: { resolve: async () => [] } });
const { funded, invoiceFor, withdraw } = withdrawing(site);
const REQUEST = { lightningAddress: `ada@${HOSTNAME}`, amount: 1000 };
const CALLBACK = `https://${HOSTNAME}/pay?to=ada`;
const SECRET = 'words of the other host';

let player, practiceFetch;
beforeAll(async () => {
  player = await funded(10_000);
  practiceFetch = site.parts.fetchJson;
});

function connect(options) {
  site.parts.fetchJson = guardedFetch({ ...host.options, ...options });
}
beforeEach(() => connect());

function serve(terms, payment = {}) {
  const offer = { tag: 'payRequest', callback: CALLBACK, minSendable: 1, maxSendable: 1e9 };
  host.answer = (response, { pathname }) =>
    response.end(JSON.stringify(pathname === '/pay' ? payment : { ...offer, ...terms }));
}

async function refusal() {
  const before = await player.get('/api/wallet');
  const { status, body } = await ask(player, REQUEST);
  expect([status, await player.get('/api/wallet')]).toEqual([400, before]);
  expect(JSON.stringify(body)).not.toContain(SECRET);
  return body.message;
}

it('asks the address for an invoice in millisats, and pays it', async () => {
  serve({ minSendable: 1e6, maxSendable: 1e6 }, { pr: await invoiceFor(1000) });
  expect(await withdraw(player, REQUEST)).toMatchObject({ ...REQUEST, status: 'paid' });
  expect(host.requests).toEqual([
    `https://${HOSTNAME}/.well-known/lnurlp/ada`,
    `${CALLBACK}&amount=1000000`,
  ]);
  expect((await ask(player, REQUEST)).body.code).toBe('invoice_used');
});

it.each([
  ['more', 'lnbcrt20u', /another amount/],
  ['less', 'lnbcrt5u', /another amount/],
  ['a millisat less', 'lnbcrt9999990p', /another amount/],
  ['any amount', 'lnbcrt', /any amount/],
  ['another network', 'lnbc10u', /bitcoin network/],
])('refuses an invoice for %s', async (_what, prefix, reason) => {
  serve({}, { pr: craftInvoice(site.clock.now(), { prefix }) });
  expect(await refusal()).toMatch(reason);
});

it('refuses a forgery with one of our hashes', async () => {
  const deposit = { type: 'deposit', amount: 1000 };
  const { paymentHash } = await player.post('/api/payments/lightning', deposit);
  serve({}, { pr: craftInvoice(site.clock.now(), { paymentHash }) });
  expect(await refusal()).toMatch(/own invoices/);
});

it.each([
  [/from 1,001 sats to 5,000 sats/, { minSendable: 1_000_001, maxSendable: 5e6 }],
  [/from 1 sat to 999 sats/, { maxSendable: 999_999 }],
  [/exactly 5,000 sats/, { minSendable: 5e6, maxSendable: 5e6 }],
  [/not one that takes payments/, { tag: 'withdrawRequest' }],
  [/usable answer/, { tag: SECRET }],
  [/usable answer/, { callback: SECRET }],
  [/does not use HTTPS/, { callback: `http://${HOSTNAME}/pay` }],
  [/not a public host/, { callback: 'https://[::ffff:127.0.0.1]/pay' }],
])('asks for no invoice when the terms give %s', async (reason, terms) => {
  serve(terms);
  expect(await refusal()).toMatch(reason);
  expect(host.connections).toBe(1);
});

it.each([
  [/usable answer/, { error: SECRET }],
  [/sent a bad invoice/, { pr: SECRET }],
])('says %s, and not what the callback said', async (reason, payment) => {
  serve({}, payment);
  expect(await refusal()).toMatch(reason);
});

it.each([
  [
    'an error',
    /not working \(error 500\). Try again/,
    (response) => response.writeHead(500, SECRET).end(SECRET),
  ],
  [
    'a missing page',
    /does not know that.*spelling/,
    (response) => response.writeHead(404).end(SECRET.repeat(20_000)),
  ],
  ['a page', /usable answer/, (response) => response.end(SECRET)],
  ['too much', /too large/, (response) => response.end(SECRET.repeat(20_000))],
])('refuses %s from the server', async (_what, reason, answer) => {
  host.answer = answer;
  expect(await refusal()).toMatch(reason);
  expect(host.requests).toHaveLength(1);
});

it.each([200, 400, 404])("repeats the provider's own reason, given with a %i", async (status) => {
  const reason = `No such\nuser\u202e ${'x'.repeat(500)}`;
  host.answer = (response) =>
    response.writeHead(status).end(JSON.stringify({ status: 'ERROR', reason }));
  expect(await refusal()).toBe(`The provider ${HOSTNAME} says: "No such user ${'x'.repeat(187)}…"`);
});

it('tells a misspelt host from a failed look-up', async () => {
  const failWith = (code) => ({
    resolve: () => Promise.reject(Object.assign(new Error(), { code })),
  });
  connect(failWith('ENOTFOUND'));
  expect(await refusal()).toMatch(/no server called wallet.test. Check the address's spelling/);
  connect(failWith('EAI_AGAIN'));
  expect(await refusal()).toMatch(/Try again later/);
});

it('pays an address that redirects to its provider', async () => {
  serve({}, { pr: await invoiceFor(1000) });
  const provider = host.answer;
  host.answer = (response, url) =>
    url.pathname.startsWith('/.well-known')
      ? response.writeHead(301, { location: '/hosted/ada' }).end()
      : provider(response, url);
  expect((await withdraw(player, REQUEST)).status).toBe('paid');
});

it('gives up on a slow server', async () => {
  connect({ timeoutMs: 50 });
  host.answer = () => undefined;
  expect(await refusal()).toMatch(/usable answer/);
});

it('neither pays nor saves an address on a private network', async () => {
  connect({ mayReach: undefined });
  expect(await refusal()).toMatch(/not a public host/);
  const change = { lightningAddress: REQUEST.lightningAddress, password: player.password };
  const { body } = await player.send('PUT', '/api/wallet/payout-address', change);
  expect([body.message, host.connections]).toEqual([expect.stringMatching(/not a public/), 0]);
});

it('keeps practice sats to the practice wallet', async () => {
  site.parts.fetchJson = practiceFetch;
  expect(await refusal()).toMatch(/Practice sats can only go to/);
});
