import { newWallet, signedBy } from '#testing/login-wallet.ts';
import { PASSWORD } from '#testing/site.ts';
import { DEFAULT_RULES } from '#domain/site-rules.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { afterEach, expect, it } from 'vitest';
import { siteForFile } from '#testing/site-for-file.ts';
import { openPool, poolForm } from '#testing/pools.ts';
import { randomUUID } from 'node:crypto';

const site = siteForFile({ settings: { MAX_POOL_SIZE: '500' } });
const change = (settings) => site.admin.put('/api/admin/site', settings);
const register = (invite) =>
  site.visitor().send('POST', '/api/auth/register/username', {
    username: `new-${randomUUID().slice(0, 8)}`,
    password: PASSWORD,
    invite,
  });
const statusesOf = async (...invites) =>
  (await Promise.all(invites.map(register))).map(({ status }) => status);

afterEach(() => change({ ...DEFAULT_RULES, terms: null }));

it('shows its name, contact and terms to visitors, tells open pages, and changes only what is sent', async () => {
  const live = await site.visitor().socket();
  await change({ name: 'Meetup <Pools>', terms: 'One\r\nTwo', ageNotice: '21 and over' });
  await change({ contact: 'pools@example.test' });
  await live.receives('site:changed');
  live.socket.close();
  expect((await site.visitor().get('/api/site')).site).toMatchObject({
    name: 'Meetup <Pools>',
    ageNotice: '21 and over',
    contact: 'pools@example.test',
    hasTerms: true,
  });
  expect((await site.visitor().get('/api/site/terms')).terms).toBe('One\nTwo');
  const { lines } = await site.admin.get('/api/admin/log');
  expect(lines[1]).toMatchObject({ message: 'Changed the terms', details: 'One\nTwo' });
});

it("by invite, admits by the site's link or a pool's, for as long as each stands", async () => {
  const { path, creator } = await openPool(site);
  const { invite } = await creator.get(`${path}/invite`);
  const { inviteUrl } = await change({ registration: 'invite' });
  expect(await statusesOf(undefined, 'guess', inviteUrl, invite.code, invite.url)).toEqual([
    403, 403, 200, 200, 200,
  ]);
  const replaced = await site.admin.post('/api/admin/site/invite');
  await site.admin.put(`/api/admin/users/${creator.id}/suspended`, {
    suspended: true,
    reason: 'Spam',
  });
  expect(await statusesOf(inviteUrl, invite.code, replaced.inviteUrl)).toEqual([403, 403, 200]);
  await change({ registration: 'closed' });
  expect(await statusesOf(replaced.inviteUrl)).toEqual([403]);
});

it('closed, lets a known wallet in and keeps a new one out', async () => {
  async function signIn(wallet) {
    const browser = site.visitor();
    const k1 = await signedBy(wallet, browser);
    return (await browser.send('POST', '/api/auth/lightning/complete', { k1 })).status;
  }
  const known = newWallet();
  await signIn(known);
  await change({ registration: 'closed' });
  expect([await signIn(known), await signIn(newWallet())]).toEqual([200, 403]);
});

it('lets only approved people create pools, and none larger than the limit', async () => {
  const player = await site.register();
  const create = (who, more) => who.send('POST', '/api/pools', poolForm(site.clock, more));
  await change({ poolCreators: 'approved', largestPool: 20 });
  expect([
    (await create(player, { maxParticipants: 20 })).status,
    (await create(site.admin, { maxParticipants: 20 })).status,
  ]).toEqual([403, 200]);
  await site.admin.put(`/api/admin/users/${player.id}/may-create-pools`, { mayCreatePools: true });
  expect((await create(player, { maxParticipants: 21 })).body.fields).toHaveProperty(
    'maxParticipants',
  );
  const { pool } = (await create(player, { maxParticipants: 20 })).body;
  expect((await player.send('PUT', `/api/pools/${pool.id}`, { maxParticipants: 21 })).status).toBe(
    400,
  );
  expect(
    (await site.admin.send('PUT', '/api/admin/site', { largestPool: 501 })).body.message,
  ).toMatch(/at most 500/);
});

it('caps what one player pays in, counting entry fees and invoices that are asked for at once', async () => {
  const { pool } = await openPool(site);
  await change({ depositCap: { sats: 2500, days: 7 } });
  const player = await site.register();
  await player.enter(pool);
  const deposit = (amount) =>
    player.send('POST', '/api/payments/lightning', { type: 'deposit', amount });
  const answers = await Promise.all([1000, 1000, 1000].map(deposit));
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409, 409]);
  expect((await deposit(501)).body.message).toBe(
    'This site lets you pay in 2,500 sats in any 7 days, and you have 500 sats left. Unpaid invoices take up 1,000 sats until they expire',
  );
  await site.goTo(site.clock.in(HOUR));
  expect([(await deposit(1501)).status, (await deposit(1500)).status]).toEqual([409, 200]);
  await site.goTo(site.clock.in(7 * DAY));
  expect((await deposit(2500)).status).toBe(200);
});
