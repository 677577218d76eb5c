import { afterAll, beforeAll, expect, it } from 'vitest';
import { sum } from '#domain/collections.ts';
import { openPool, poolForm } from '#testing/pools.ts';
import { startSite } from '#testing/site.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile();
let twin;
beforeAll(async () => {
  twin = await startSite({ store: site.store, clock: site.clock });
});
afterAll(() => twin.stop());

const either = (client, index) => client.at(index % 2 ? twin.url : site.url);

it('seats one of twenty who pay for the last seat, and the rest lose nothing', async () => {
  const { pool, current } = await openPool(site, { maxParticipants: 2, entrants: 1 });
  const payers = await site.players(20);
  const payments = await Promise.all(payers.map((payer) => payer.invoice(pool)));
  await site.parts.db.writer().rows(sql`
    update practice_invoices set status = 'paid'
    where payment_hash = any(${payments.map(({ paymentHash }) => paymentHash)})`);

  // Each payment is settled by both servers at once.
  const ask = (server) =>
    payers.map((payer, i) =>
      payer.at(server.url).get(`/api/payments/${payments[i].paymentHash}/status`),
    );
  const statuses = (await Promise.all([...ask(site), ...ask(twin)])).map(({ status }) => status);

  expect(statuses.filter((status) => status === 'completed')).toHaveLength(2);
  expect(statuses.filter((status) => status === 'credited')).toHaveLength(38);
  expect(await current()).toMatchObject({
    currentParticipants: 2,
    prizePool: 2000,
    status: 'full',
  });
  expect(sum(await Promise.all(payers.map((payer) => payer.balance())))).toBe(19_000);
});

it('spends one balance once, across pools and servers', async () => {
  const pools = await Promise.all(Array.from({ length: 6 }, () => openPool(site)));
  const player = await site.register();
  await player.deposit(1000);
  const answers = await Promise.all(
    pools.map(({ path }, i) => either(player, i).send('POST', `${path}/join`)),
  );
  expect(answers.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([
    200, 402, 402, 402, 402, 402,
  ]);
  expect(await player.balance()).toBe(0);
});

it('charges once for a join that is sent many times at once', async () => {
  const { path, current } = await openPool(site);
  const player = await site.register();
  await player.deposit(5000);
  await Promise.all(Array.from({ length: 8 }, (_, i) => either(player, i).post(`${path}/join`)));
  expect([await player.balance(), (await current()).currentParticipants]).toEqual([4000, 1]);
});

it('funds every pool that one creator makes at once', async () => {
  const creator = await site.register();
  await creator.deposit(2000);
  const made = await Promise.all(
    Array.from({ length: 6 }, (_, i) =>
      either(creator, i).post('/api/pools', poolForm(site.clock)),
    ),
  );
  expect(made.map(({ pool }) => pool.status)).toEqual(Array(6).fill('active'));
  expect(await creator.balance()).toBe(0);
});

it('loses nothing when a pool is cancelled while people join', async () => {
  const { path, creator } = await openPool(site);
  const players = await site.players(10);
  await Promise.all(players.map((player) => player.deposit(1000)));
  const join = (player, i) => either(player, i).send('POST', `${path}/join`);
  await Promise.all([
    ...players.slice(0, 5).map(join),
    creator.post(`${path}/cancel`),
    ...players.slice(5).map(join),
  ]);
  expect(await Promise.all(players.map((player) => player.balance()))).toEqual(
    Array(10).fill(1000),
  );
});
