import { createPublicKey, verify } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { DAY, formatTimeIn, HOUR, MINUTE } from '#domain/time/display.ts';
import { HOSTNAME, loopbackHost } from '#testing/loopback-host.ts';
import { openAny } from '#testing/mechanics.ts';
import { upcomingGames } from '#testing/pools.ts';
import { newBrowser } from '#testing/push.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { startSite } from '#testing/site.ts';
import { isPublicAddress } from '#server/platform/outbound.ts';
import { RETRY_AFTER } from './deliver.ts';
import { MAX_BROWSERS } from './subscribe.ts';

const PUSH = '/api/reminders/push';
const host = loopbackHost();
let mayReach;
let arrived;
let status;

const options = {
  get outbound() {
    return { ...host.options, mayReach: (address) => mayReach(address) };
  },
};
const site = siteForFile(options);

beforeEach(() => {
  [mayReach, arrived, status] = [host.options.mayReach, [], 201];
  host.answer = async (response) => {
    const { method, headers } = response.req;
    arrived.push({ method, headers, body: await buffer(response.req) });
    response.writeHead(status, { location: `https://${HOSTNAME}/elsewhere` }).end();
  };
});

const logInAgain = ({ username, password }) => site.visitor().signIn('login', username, password);
const endpointOf = async (client) => (await client.get('/api/reminders')).pushEndpoint;
const wait = (milliseconds) => site.goTo(site.clock.in(milliseconds));

/** An entrant with a pick to make by this time tomorrow, on a phone that takes pushes. */
async function subscribed() {
  const play = await openAny(site, { entrants: 1, games: upcomingGames(site.clock, 1) });
  const [phone, browser] = [await logInAgain(play.players[0]), newBrowser(HOSTNAME)];
  await phone.put(PUSH, browser.subscription);
  onTestFinished(() => phone.post('/api/auth/logout'));
  return { ...play, phone, browser };
}

function readVapid(authorization) {
  const [, signed, signature, key] = /^vapid t=(.+)\.([^.]+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((n) => n.toString('base64url'));
  const signer = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const checker = { key: signer, dsaEncoding: 'ieee-p1363' };
  const valid = verify('sha256', Buffer.from(signed), checker, Buffer.from(signature, 'base64url'));
  return { key, valid, ...JSON.parse(Buffer.from(signed.split('.')[1], 'base64url')) };
}

it("words a push in its reader's zone, and gives the bell the instant", async () => {
  const { games, phone, browser } = await subscribed();
  const choose = (timeZone) => phone.send('PUT', '/api/auth/time-zone', { timeZone });
  expect((await choose('Mars/Olympus')).status).toBe(400);
  await choose('Europe/Berlin');
  onTestFinished(() => choose('America/New_York'));
  await wait(DAY - HOUR);
  const { gameTime } = games[0];
  expect(browser.decrypt(arrived[0].body).message).toContain(
    formatTimeIn('Europe/Berlin')(gameTime),
  );
  expect((await phone.notifications())[0]).toMatchObject({
    message: expect.stringContaining(' ET'),
    timed: { times: [gameTime] },
  });
});

it("pushes once, encrypted for that browser and signed with the site's key", async () => {
  const { pool, phone, browser } = await subscribed();
  const servers = [site];
  // The embedded database belongs to one server.
  if (site.store.DATABASE_URL) {
    servers.push(await startSite({ ...options, store: site.store, clock: site.clock }));
    onTestFinished(servers[1].stop);
  }
  site.clock.set(site.clock.in(DAY - HOUR));
  await Promise.all(servers.map((server) => server.sweep()));
  await wait(RETRY_AFTER);

  expect(host.requests).toEqual([browser.subscription.endpoint]);
  const [{ method, headers, body }] = arrived;
  const [{ title, message }] = await phone.notifications();
  expect(browser.decrypt(body)).toEqual({ title, message, poolId: pool.id });
  expect(title).toBe('1 pick to make in Sunday Sats');
  expect([method, headers.ttl, headers['content-encoding']]).toEqual(['POST', '3600', 'aes128gcm']);
  const { pushKey } = await phone.at(servers.at(-1).url).get('/api/reminders');
  expect(readVapid(headers.authorization)).toMatchObject({
    key: pushKey,
    valid: true,
    aud: `https://${HOSTNAME}`,
  });
});

it.each([404, 410])('drops a subscription that answers %i', async (gone) => {
  const { phone, browser } = await subscribed();
  expect(await endpointOf(phone)).toBe(browser.subscription.endpoint);
  status = gone;
  await wait(DAY - HOUR);
  expect(await endpointOf(phone)).toBeNull();
});

it('tries a busy service three times, and keeps the subscription', async () => {
  const { phone } = await subscribed();
  status = 503;
  await wait(DAY - HOUR);
  for (let turn = 0; turn < 4; turn++) await wait(RETRY_AFTER);
  expect(arrived).toHaveLength(3);
  expect(await endpointOf(phone)).not.toBeNull();
});

it('does not try again after the lock', async () => {
  await subscribed();
  status = 429;
  await wait(DAY - MINUTE);
  await wait(RETRY_AFTER);
  expect(arrived).toHaveLength(1);
});

it('follows no redirect', async () => {
  const { browser } = await subscribed();
  status = 307;
  await wait(DAY - HOUR);
  expect(host.requests).toEqual([browser.subscription.endpoint]);
});

it('does not connect to a name that leads to a private address, and still rings the bell', async () => {
  const { phone } = await subscribed();
  mayReach = isPublicAddress;
  await wait(DAY - HOUR);
  expect(host.connections).toBe(0);
  expect((await phone.notifications())[0].type).toBe('picks_due');
});

it.each([
  ['logging out', (phone) => phone.post('/api/auth/logout')],
  ['turning it off', (phone) => phone.succeed('DELETE', PUSH)],
  [
    'another user taking over the browser',
    (_, { subscription }) => site.admin.put(PUSH, subscription),
  ],
])('stops after %s', async (_, end) => {
  const { phone, browser } = await subscribed();
  await end(phone, browser);
  await wait(DAY - HOUR);
  expect([(await (await logInAgain(phone)).notifications())[0].type, arrived]).toEqual([
    'picks_due',
    [],
  ]);
});

it("keeps a user's newest browsers", async () => {
  const first = await site.register();
  const clients = [first];
  while (clients.length <= MAX_BROWSERS) clients.push(await logInAgain(first));
  for (const client of clients) await client.put(PUSH, newBrowser(HOSTNAME).subscription);
  const kept = (await Promise.all(clients.map(endpointOf))).map(Boolean);
  expect(kept).toEqual(clients.map((client) => client !== first));
});

it('refuses a bad subscription by its field, and keeps the one that it has', async () => {
  const good = newBrowser(HOSTNAME).subscription;
  await site.admin.put(PUSH, good);
  for (const [field, change] of [
    ['endpoint', { endpoint: `http://${HOSTNAME}/push` }],
    ['endpoint', { endpoint: 'https://127.0.0.1/push' }],
    ['endpoint', { endpoint: 'https://[::1]/push' }],
    ['endpoint', { endpoint: `https://me:secret@${HOSTNAME}/push` }],
    ['endpoint', { endpoint: `https://${HOSTNAME}/${'é'.repeat(1000)}` }],
    ['keys.p256dh', { keys: { ...good.keys, p256dh: 'B'.repeat(87) } }],
    ['keys.auth', { keys: { ...good.keys, auth: 'short' } }],
  ]) {
    const { body } = await site.admin.send('PUT', PUSH, { ...good, ...change });
    expect([body.code, Object.keys(body.fields)]).toEqual(['invalid_input', [field]]);
  }
  expect(await endpointOf(site.admin)).toBe(good.endpoint);
});
