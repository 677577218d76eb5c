import { beforeAll, expect, it } from 'vitest';
import { lndSiteForFile } from '#testing/lnd/site-for-file.ts';
import { withdrawing } from '#testing/withdrawing.ts';
import { liquidityOf } from './liquidity.ts';

const site = lndSiteForFile();
const { withdraw } = withdrawing(site);
let player;
beforeAll(async () => {
  player = await site.register();
  await site.deposit(player, 80_000);
});

const audit = () => site.admin.get('/api/admin/ledger');
const send = (sats) => withdraw(player, { invoice: site.lnd.payments.payable(sats).invoice });

it("keeps back the reserves, and the opener's fee buffer, as a real node did", () => {
  const channel = {
    active: true,
    local_balance: '200000',
    remote_balance: '4799056',
    fee_per_kw: '253',
    local_constraints: { chan_reserve_sat: '50000' },
    remote_constraints: { chan_reserve_sat: '50000' },
  };
  const offline = { ...channel, active: false };
  expect(liquidityOf([{ ...channel, initiator: false }, offline])).toEqual({
    spendable: 150_000,
    receivable: 4_748_598,
    unfundedReserve: 0,
    activeChannels: 1,
    offlineChannels: 1,
  });
  expect(liquidityOf([{ ...channel, initiator: true }])).toMatchObject({
    spendable: 149_542,
    receivable: 4_749_056,
  });
});

it('shows what the reserve holds back, which cannot be withdrawn', async () => {
  site.lnd.channel.reserveSats = 50_000;
  expect(await audit()).toMatchObject({
    nodeBalance: 80_000,
    liquidity: { spendable: 30_000 },
    warnings: [{ code: 'cannot_pay_all', urgent: true }],
  });
  expect((await send(30_001)).reason).toMatch(/cannot send that much/);
});

it('tells the administrators of a warning once, and again if it comes back', async () => {
  async function toldWith(reserveSats) {
    site.lnd.channel.reserveSats = reserveSats;
    await site.runSweep('audit');
    const unread = (await site.admin.notifications()).filter(({ read }) => !read);
    await site.admin.put('/api/notifications/read');
    return unread.map(({ type }) => type).join();
  }
  await site.admin.put('/api/notifications/read');
  const told = [];
  for (const reserveSats of [0, 50_000, 60_000, 0, 50_000]) told.push(await toldWith(reserveSats));
  expect(told).toEqual(['', 'node_warning', '', '', 'node_warning']);
});

it('pays with a macaroon baked for 0.1.0, and suggests a new one', async () => {
  site.lnd.faults.ListChannels = 'forbidden';
  expect((await send(1000)).status).toBe('paid');
  expect(await audit()).toMatchObject({
    nodeBalance: 79_000,
    liquidity: null,
    warnings: [{ code: 'old_macaroon', message: expect.stringMatching(/Bake a new one/) }],
  });
});

it('says that the wallet is locked, and closes no invoice meanwhile', async () => {
  const payment = await player.post('/api/payments/lightning', { type: 'deposit', amount: 100 });
  site.lnd.faults.all = 'locked';
  expect((await audit()).warnings[0].message).toMatch(/wallet is locked.*lncli unlock/);
  expect(await player.get(`/api/payments/${payment.paymentHash}/status`)).toMatchObject({
    status: 'pending',
    unconfirmed: true,
  });
});
