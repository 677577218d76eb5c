import { expect, it, onTestFinished } from 'vitest';
import { HOUR } from '#domain/time/display.ts';
import { readSettings } from '#server/settings.ts';
import { newBackupFile, vacantPostgres } from '#testing/backups.ts';
import { TestClock } from '#testing/clock.ts';
import { openQuickNwc, startWallet } from '#testing/nwc/double.ts';
import { startSite } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';
import { backUp } from './back-up.ts';
import { restore } from './restore.ts';

it('lets a payment that a wallet calls expired be marked failed, and pauses if a lost one arrives', async () => {
  const clock = new TestClock(new Date());
  const wallet = await startWallet(clock);
  const settings = { ...wallet.settings, LOG_LEVEL: 'silent' };
  const options = { settings, clock, openNode: openQuickNwc };
  let site = await startSite(options);
  onTestFinished(async () => {
    await site.stop();
    wallet.stop();
  });
  const ada = await site.register('Ada');
  const payment = await ada.post('/api/payments/lightning', { type: 'deposit', amount: 5000 });
  await wallet.settle(payment);
  await ada.get(`/api/payments/${payment.paymentHash}/status`);
  const file = newBackupFile();
  await backUp(readSettings(site.store), file);
  const expired = wallet.payable(1000, { fails: 'no route' });
  const failed = wallet.payable(2000, { fails: 'no route', lifetime: 24 * HOUR });
  for (const payable of [expired, failed]) {
    await ada.post('/api/withdrawals', { invoice: payable.invoice });
    await eventually(async () => payable.record && (await ada.balance()) === 5000);
  }
  await site.goTo(clock.in(2 * HOUR));
  await site.stop();

  const store = await vacantPostgres();
  await restore(readSettings(store), file);
  site = await startSite({ ...options, store });
  const list = async () => (await site.admin.get('/api/admin/unbooked')).payments;
  const listed = await list();
  expect(listed).toMatchObject([{ sats: 1000, inFlight: true }]);
  await site.admin.post(`/api/admin/unbooked/${listed[0].id}`, { to: 'failed' });
  await site.admin.put('/api/admin/withdrawals/paused', { paused: false });
  await site.runSweep('lostTime');
  const paused = async () => (await site.admin.get('/api/admin/ledger')).paused;
  expect([await list(), await paused()]).toEqual([[], null]);

  expired.arrive();
  failed.arrive();
  await site.runSweep('lostTime');
  expect([(await list()).map(({ sats }) => sats), await paused()]).toEqual([
    [1000, 2000],
    expect.stringContaining('lost in the restore'),
  ]);
});
