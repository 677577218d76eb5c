import { expect, it } from 'vitest';
import { decodeLnurl } from '#domain/money/lnurl.ts';
import { winners } from '#testing/pools.ts';
import { until } from '#testing/daemon.ts';
import { PROVIDER } from './support/provider.ts';
import { liveSiteForFile } from './support/site-for-file.ts';

const site = liveSiteForFile({ settings: { PAYOUT_REVIEW_MINUTES: '1' } });

let path;
let players;

async function received(payment) {
  const { state, amt_paid_sat } = await site.network.wallet.lookUp(payment);
  return state === 'SETTLED' ? Number(amt_paid_sat) : 0;
}

it('opens a pool funded by invoice, and seats three who pay from the wallet', async () => {
  await site.fundReserve();
  const prizeDistribution = { first: 50, second: 30, third: 20 };
  const pool = await site.fundedPool({ entryFee: 10_000, prizeDistribution });
  path = `/api/pools/${pool.id}`;
  players = [await site.register(), await site.register(), await site.register()];
  for (const player of players)
    expect((await site.pay(player, await player.invoice(pool))).status).toBe('completed');

  const seated = { status: 'active', currentParticipants: 3, prizePool: 30_000 };
  expect((await site.admin.get(path)).pool).toMatchObject(seated);
  expect(await site.audit()).toMatchObject({ pots: 30_000, fees: 1000, warnings: [] });
});

it('holds the prizes for the review window, then sends one to a Lightning address', async () => {
  const [first, second, third] = players;
  const payout = { lightningAddress: `first@${PROVIDER}`, password: first.password };
  await first.put('/api/wallet/payout-address', payout);
  await first.put(`${path}/sheet`, winners({ g1: 'home', g2: 'home', g3: 'home' }));
  await second.put(`${path}/sheet`, winners({ g1: 'home', g2: 'home', g3: 'away' }));
  await third.put(`${path}/sheet`, winners({ g1: 'home', g2: 'away', g3: 'away' }));
  await site.admin.post(`${path}/results`, { gameResults: { g1: 'home', g2: 'home', g3: 'home' } });

  expect((await first.get(path)).pool.status).toBe('settling');
  expect(await Promise.all(players.map((player) => player.balance()))).toEqual([0, 0, 0]);
  expect(site.provider.invoices).toEqual([]);

  await until('the prize to be sent', async () =>
    (await first.notifications()).some(({ type }) => type === 'payout_sent'),
  );
  // The prize of 15,000 leaves room for a fee of 1%, and the router takes 15.851 sats of that.
  expect(await Promise.all(site.provider.invoices.map(received))).toEqual([14_851]);
  expect(await Promise.all(players.map((player) => player.balance()))).toEqual([133, 9000, 6000]);
});

it("pays a prize to the winner's invoice, and charges them the router's fee", async () => {
  const invoice = await site.network.wallet.invoice(8000);
  const withdrawal = await site.withdraw(players[1], { invoice: invoice.invoice });
  expect(withdrawal).toMatchObject({ status: 'paid', amount: 8000, fee: 9, feeCap: 80 });
  expect([await received(invoice), await players[1].balance()]).toEqual([8000, 991]);
});

it('pays a prize through a withdraw link, once', async () => {
  const { lnurl } = await players[2].post('/api/withdrawals/link');
  const offer = await (await fetch(decodeLnurl(lnurl))).json();
  const redeem = async ({ invoice }) =>
    (await fetch(`${offer.callback}?k1=${offer.k1}&pr=${invoice}`)).json();
  const invoice = await site.network.wallet.invoice(offer.maxWithdrawable / 1000);
  expect(await redeem(invoice)).toEqual({ status: 'OK' });
  await until('the fee to be settled', async () => (await players[2].balance()) > 0);

  expect([await received(invoice), await players[2].balance()]).toEqual([5940, 53]);
  expect((await redeem(await site.network.wallet.invoice(10))).status).toBe('ERROR');
});
