import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { HOUR, MINUTE } from '#domain/time/display.ts';
import { poolForm } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { ADDRESS, ask, UNREACHABLE, withdrawing } from '#testing/withdrawing.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile({
  settings: { DAILY_WITHDRAWAL_LIMIT_SATS: '3000', POOL_CREATION_FEE_SATS: '5000' },
});
const { funded, invoiceFor, outcome, scanLink, withdraw } = withdrawing(site);
const toAddress = (amount, lightningAddress = ADDRESS) => ({ lightningAddress, amount });
const books = () => site.admin.get('/api/admin/ledger');
const setPaused = (paused) => site.admin.send('PUT', '/api/admin/withdrawals/paused', { paused });
const withdrawFees = (body) => site.admin.send('POST', '/api/admin/fees/withdraw', body);

let player;
beforeAll(async () => {
  player = await funded(10_000);
});
afterEach(() => vi.restoreAllMocks());

it('limits each user to so much in any 24 hours, not counting failures', async () => {
  const spender = await funded(20_000);
  const withdrawable = async () => (await spender.get('/api/wallet')).withdrawable;
  await withdraw(spender, toAddress(3000, UNREACHABLE));
  await withdraw(spender, toAddress(2000));
  await site.goTo(site.clock.in(23 * HOUR));

  expect(await ask(spender, toAddress(1001))).toMatchObject({
    status: 409,
    body: { code: 'daily_limit', message: expect.stringMatching(/3,000 sats.*1,000 sats left/) },
  });
  expect([await spender.balance(), await withdrawable()]).toEqual([17_998, 1000]);
  const { offer, redeem } = await scanLink(spender);
  expect(offer.maxWithdrawable).toBe(1_000_000);

  expect((await withdraw(spender, toAddress(1000))).status).toBe('paid');
  expect((await redeem(await invoiceFor(1))).reason).toMatch(/nothing left/);
  expect((await withdraw(player, toAddress(100))).status).toBe('paid');
  await site.goTo(site.clock.in(HOUR));
  expect(await withdrawable()).toBe(2000);
});

it("pays the operator the collected fees, beyond the daily limit, and nobody else's sats", async () => {
  await player.post('/api/pools', poolForm(site.clock));
  await site.admin.deposit(700);
  const { fees, owed } = await books();
  expect(fees).toBe(5000);
  expect((await withdrawFees(toAddress(5001))).status).toBe(402);

  const { body } = await withdrawFees({ invoice: await invoiceFor(4000) });
  expect(await outcome(site.admin, body.withdrawal)).toMatchObject({ status: 'paid', fee: 4 });
  const failed = await withdrawFees(toAddress(500, UNREACHABLE));
  expect((await outcome(site.admin, failed.body.withdrawal)).status).toBe('failed');

  expect(await books()).toMatchObject({ fees: 996, owed, nodeBalance: owed + 996 });
  expect(await site.admin.get('/api/wallet')).toMatchObject({ balance: 700, withdrawable: 690 });
});

describe('the pause switch', () => {
  it('closes every way out until an administrator resumes', async () => {
    const before = await player.balance();
    const { redeem } = await scanLink(player);
    const invoice = await invoiceFor(100);
    expect((await setPaused(true)).body.paused).toBe('admin paused them');

    for (const { status, body } of [
      await ask(player, { invoice }),
      await ask(player, toAddress(100)),
      await player.send('POST', '/api/withdrawals/link'),
      await withdrawFees({ invoice }),
    ])
      expect([status, body.code]).toEqual([409, 'withdrawals_paused']);
    expect((await redeem(invoice)).reason).toMatch(/paused/);
    expect(await player.get('/api/wallet')).toMatchObject({
      balance: before,
      withdrawalsPaused: true,
    });

    expect((await setPaused(false)).body.paused).toBeNull();
    expect(await redeem(invoice)).toEqual({ status: 'OK' });
    await site.sweep();
    expect(await player.balance()).toBe(before - 101);
  });

  it('holds back a withdrawal that was reserved but never reached the node', async () => {
    const pay = vi.spyOn(site.parts.node, 'pay').mockRejectedValueOnce(new Error('No answer'));
    const waiting = await withdraw(player, toAddress(200));
    await setPaused(true);
    await site.goTo(site.clock.in(10 * MINUTE));

    expect(pay).toHaveBeenCalledOnce();
    expect((await site.admin.get('/api/admin/withdrawals')).withdrawals).toMatchObject([
      { id: waiting.id, status: 'pending', username: player.username, stuck: true },
    ]);
    expect((await books()).pendingWithdrawals).toBe(210);
    await setPaused(false);
    expect((await outcome(player, waiting)).status).toBe('paid');
  });

  it('is thrown by a failed audit, and stays thrown until the books are mended', async () => {
    const tamper = (sats) =>
      site.parts.db.writer().rows(sql`
        update ledger_accounts set balance = balance + ${sats} where id = ${`user:${player.id}`}`);
    await tamper(1);
    vi.spyOn(site.parts.log, 'error').mockReturnValue();
    await site.runSweep('audit');

    expect((await ask(player, toAddress(100))).body.code).toBe('withdrawals_paused');
    expect((await site.admin.notifications())[0]).toMatchObject({
      type: 'withdrawals_paused',
      message: 'The ledger failed its audit.',
    });
    expect(await setPaused(false)).toMatchObject({ status: 409, body: { code: 'audit_failed' } });

    await tamper(-1);
    expect(await books()).toMatchObject({ balanced: true, paused: 'The ledger failed its audit' });
    await setPaused(false);
    expect((await withdraw(player, toAddress(100))).status).toBe('paid');
  });
});
