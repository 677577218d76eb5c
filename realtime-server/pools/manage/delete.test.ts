import { expect, it } from 'vitest';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const site = siteForFile();
const SPONSORED = { sponsoredPool: true, sponsoredPrizeAmount: 5000, entryFee: 0 };
const remove = (client, path, body) => client.send('DELETE', path, body);

it('returns the sponsored prize as it stands, once, and not the creation fee', async () => {
  const { path, creator } = await openPool(site, SPONSORED);
  await creator.put(path, { sponsoredPrizeAmount: 3000 });
  const answers = await Promise.all([1, 2].map(() => remove(creator, path, { userId: '' })));
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 404]);
  expect(await creator.balance()).toBe(5000);
  expect((await creator.notifications())[0]).toMatchObject({
    type: 'refund',
    poolId: null,
    message: expect.stringContaining('3,000 sats'),
  });
});

it('does not return again a prize that cancelling or settling returned', async () => {
  const [cancelled, settled] = [await openPool(site, SPONSORED), await openPool(site, SPONSORED)];
  await cancelled.creator.post(`${cancelled.path}/cancel`);
  await site.admin.post(`/api/admin/pools/${settled.pool.id}/settle`);
  for (const { path, creator } of [cancelled, settled]) {
    expect([(await remove(creator, path)).status, await creator.balance()]).toEqual([200, 5000]);
  }
});

it('leaves nothing to find, even for its creator or an administrator', async () => {
  const { pool, path, creator } = await openPool(site);
  const page = await creator.socket();
  const streams = [`members:${pool.id}`, `pool:${pool.id}`];
  for (const stream of ['lobby', ...streams]) await page.subscribe(stream);
  await remove(creator, path, { userId: creator.id });

  await page.receives('pool:removed', ({ id }) => id === pool.id);
  const closed = () => page.events.filter(({ event }) => event === 'stream:closed');
  await page.receives('stream:closed', () => closed().length === streams.length);
  expect(new Set(closed().map(({ stream }) => stream))).toEqual(new Set(streams));
  for (const client of [creator, site.admin]) {
    expect((await client.send('GET', path)).status).toBe(404);
    expect((await client.send('POST', `${path}/join`)).status).toBe(404);
    for (const query of ['', '?status=cancelled']) {
      expect((await client.get(`/api/pools${query}`)).pools.map(({ id }) => id)).not.toContain(
        pool.id,
      );
    }
  }
});

it('cancels open invoices', async () => {
  const { pool, path, creator } = await openPool(site);
  const payer = await site.register();
  const { paymentHash, invoice } = await payer.invoice(pool);
  await remove(creator, path);
  await site.sweep();
  expect((await payer.get(`/api/payments/${paymentHash}/status`)).status).toBe('expired');
  expect((await payer.send('POST', '/api/practice/pay', { invoice })).status).toBe(409);
});

it.each([
  ['paid', {}],
  ['free', SPONSORED],
])('is refused once someone is seated in a %s pool', async (_kind, terms) => {
  const { path, creator, players, current } = await openPool(site, { ...terms, entrants: 1 });
  const before = await current();
  expect((await remove(players[0], path, { userId: creator.id })).status).toBe(403);
  expect((await remove(players[0], path)).status).toBe(403);
  expect((await remove(creator, path)).status).toBe(409);
  expect(await current()).toEqual(before);
});

it('either seats someone who joins at that moment, or leaves them their sats', async () => {
  const { path, creator } = await openPool(site);
  const player = await site.register();
  await player.deposit(1000);
  const [joined, deleted] = await Promise.all([
    player.send('POST', `${path}/join`),
    remove(creator, path),
  ]);
  expect([
    [200, 409, 0],
    [404, 200, 1000],
  ]).toContainEqual([joined.status, deleted.status, await player.balance()]);
});
