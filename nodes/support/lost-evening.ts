import { until } from '#testing/daemon.ts';
import { expect } from 'vitest';
import { newBackupFile } from '#testing/backups.ts';
import { ADMIN_PASSWORD, PASSWORD } from '#testing/site.ts';
import { newStore } from '#testing/stores.ts';

/** Takes a backup, moves sats both ways, loses the database, and puts the books right again. */
export async function recoversFromRestore(site) {
  const { wallet } = site.network;
  const player = await site.funded(20_000);
  const file = newBackupFile();
  expect((await site.command('backup', file)).code).toBe(0);

  await site.pay(
    player,
    await player.post('/api/payments/lightning', { type: 'deposit', amount: 3000 }),
  );
  const sent = await site.withdraw(player, { invoice: (await wallet.invoice(15_000)).invoice });
  const held = await wallet.holdInvoice(2000);
  await player.post('/api/withdrawals', { invoice: held.invoice });
  await held.held();

  await site.kill();
  Object.assign(site.settings, await newStore({ empty: true }));
  expect((await site.command('restore', file)).code).toBe(0);
  await site.start();
  expect((await player.send('GET', '/api/auth/me')).status).toBe(401);
  await site.admin.signIn('login', 'admin', ADMIN_PASSWORD);
  await player.signIn('login', player.username, PASSWORD);
  const resume = () => site.admin.send('PUT', '/api/admin/withdrawals/paused', { paused: false });
  expect([await player.balance(), (await resume()).body.code]).toEqual([
    20_000,
    'unassigned_payments',
  ]);

  const { payments } = await site.admin.get('/api/admin/unbooked');
  const isPlayers = ({ paymentHash, likelyOwner }) =>
    likelyOwner?.id === player.id || [sent.paymentHash, held.paymentHash].includes(paymentHash);
  expect(
    payments
      .filter(isPlayers)
      .map(({ sats, inFlight }) => [sats, inFlight])
      .toSorted(([a], [b]) => a - b),
  ).toEqual([
    [2000, true],
    [3000, false],
    [15_000 + sent.fee, false],
  ]);
  for (const payment of payments) {
    const to = isPlayers(payment) ? { to: 'player', playerId: player.id } : { to: 'outside' };
    await site.admin.post(`/api/admin/unbooked/${payment.id}`, to);
  }
  expect((await resume()).status).toBe(200);

  await held.settle();
  await until(
    'the held payment to be booked',
    async () => (await site.audit()).pendingWithdrawals === 0,
  );
  expect(await player.balance()).toBe(23_000 - 15_000 - sent.fee - 2003);
}
