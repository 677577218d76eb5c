import { ask, withdrawing } from '#testing/withdrawing.ts';
import { nwcSiteForFile } from '#testing/nwc/site-for-file.ts';
import { expect, it, onTestFinished } from 'vitest';
import { DAY, MINUTE } from '#domain/time/display.ts';

const site = nwcSiteForFile();
const { outcome, withdraw } = withdrawing(site);
const later = (milliseconds) => site.goTo(site.clock.in(milliseconds));
const books = () => site.admin.get('/api/admin/ledger');
const resume = () => site.admin.send('PUT', '/api/admin/withdrawals/paused', { paused: false });

/** Keeps every request to pay from the wallet, and gives them to the test. */
function interceptPayments() {
  const held = [];
  site.wallet.service.deliver = ({ id, method }, run) =>
    method === 'pay_invoice' ? held.push({ id, run }) : run();
  return held;
}

async function begin(how, sats = 1000) {
  const player = await site.funded(5000);
  const payable = site.wallet.payable(sats, how);
  return { player, payable, withdrawal: await withdraw(player, { invoice: payable.invoice }) };
}

it('publishes the same signed request again when it is lost, so that late copies pay once', async () => {
  const held = interceptPayments();
  const { player, payable, withdrawal } = await begin();
  await later(4 * MINUTE);
  await later(4 * MINUTE);
  expect(held.map(({ id }) => id)).toEqual(Array(3).fill(held[0].id));
  for (const { run } of held) await run();
  await later(4 * MINUTE);
  expect([
    (await outcome(player, withdrawal)).status,
    payable.timesPaid,
    await player.balance(),
  ]).toEqual(['paid', 1, 4000]);
});

it('believes "not found" only after the expiry and a margin', async () => {
  const held = interceptPayments();
  const { player, payable, withdrawal } = await begin({ lifetime: 2 * MINUTE });
  await later(11 * MINUTE);
  expect((await outcome(player, withdrawal)).status).toBe('pending');
  await later(2 * MINUTE);
  expect((await outcome(player, withdrawal)).status).toBe('failed');
  await held[0].run();
  expect([payable.timesPaid, await player.balance()]).toEqual([0, 5000]);
});

it('finds that a payment was made when its answer is lost', async () => {
  site.wallet.service.deliver = ({ method }, run) => run({ silently: method === 'pay_invoice' });
  expect((await begin()).withdrawal.status).toBe('paid');
});

it('refunds nothing on an error, nor on "expired", while the payment may be in flight', async () => {
  const [arrives, never] = [await begin({ held: true }), await begin({ held: true })];
  const statuses = async () => [
    (await outcome(arrives.player, arrives.withdrawal)).status,
    (await outcome(never.player, never.withdrawal)).status,
  ];
  await later(13 * DAY);
  expect(await statuses()).toEqual(['pending', 'pending']);
  arrives.payable.arrive();
  await later(4 * DAY);
  expect(await statuses()).toEqual(['paid', 'failed']);
});

it('pauses when a refunded payment arrives days later, until it is assigned', async () => {
  const { player, payable, withdrawal } = await begin({ fails: 'timeout', feeMsat: 2000 });
  expect([withdrawal.status, await player.balance()]).toEqual(['failed', 5000]);
  await later(3 * DAY);
  payable.arrive();
  await later(DAY);
  expect((await books()).paused).toBe(
    `The node paid withdrawal ${withdrawal.id} after reporting that it failed`,
  );
  expect((await resume()).body.code).toBe('unassigned_payments');

  const { payments } = await site.admin.get('/api/admin/unbooked');
  expect(payments).toMatchObject([{ sats: 1002, incoming: false, likelyOwner: { id: player.id } }]);
  await site.admin.post(`/api/admin/unbooked/${payments[0].id}`, {
    to: 'player',
    playerId: player.id,
  });
  expect((await resume()).status).toBe(200);
  await later(DAY);
  const { paused, received, nodeBalance } = await books();
  expect([paused, await player.balance(), nodeBalance]).toEqual([null, 3998, received]);
});

it('charges the player the cap at most, and books the rest of the fee to the operator', async () => {
  const { player, withdrawal } = await begin({ feeMsat: 25_000 });
  expect([withdrawal.fee, await player.balance()]).toEqual([10, 3990]);
  const { fees, balanced, received, nodeBalance } = await books();
  expect([fees, balanced, nodeBalance]).toEqual([-15, true, received]);
  const { needs } = await site.admin.get('/api/admin/needs');
  expect(needs.find(({ kind }) => kind === 'losses').detail).toContain('15 sats');
});

it('reserves the whole cap, since the wallet would not keep to a lower one', async () => {
  const player = await site.funded(1005);
  const { invoice } = site.wallet.payable(1000);
  expect((await ask(player, { invoice })).body.message).toBe(
    'This needs 1,010 sats, and your balance is 1,005 sats',
  );
  const lowered = await ask(player, { invoice: site.wallet.payable(500).invoice, maxFee: 0 });
  expect(lowered.body.fields.maxFee).toMatch(/cannot keep the routing fee under 10 sats/);
});

it('fails at once, with no request, a payment that is beyond the budget', async () => {
  const held = interceptPayments();
  site.wallet.budget = { total_budget: 2_000_000, used_budget: 1_500_000 };
  onTestFinished(() => void (site.wallet.budget = undefined));
  const { withdrawal } = await begin();
  expect([withdrawal.reason, held]).toEqual([
    "The site's wallet cannot send that much just now",
    [],
  ]);
  expect((await books()).warnings.map(({ code }) => code)).toContain('low_budget');
});
