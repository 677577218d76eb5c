import { DAY } from '#domain/time/display.ts';
import assert from 'node:assert/strict';
// Only a wallet behind Nostr Wallet Connect can do these things.

/** The site may have published it again since, or given the withdrawal up. */
export async function requestArrivesLate(world) {
  if (world.node.down || !world.nwc?.late.length) return false;
  const { payment, run } = world.nwc.late.shift();
  const before = payment.timesPaid;
  await run();
  world.note(payment.timesPaid > before ? 'late request paid' : 'late request ignored');
}

export async function failedPaymentSettles(world) {
  const { books, node, nwc } = world;
  const made = books.recentWithdrawals.find(
    ({ hash, status, madeAt }) =>
      status === 'failed' &&
      node.payments.get(hash).status === 'failed' &&
      madeAt > books.now - 20 * DAY,
  );
  if (!nwc || node.down || !made) return false;
  const payment = node.payments.get(made.hash);
  node.land(payment, true);
  made.paidAfterRefund = true;
  nwc.notify('payment_sent', made.hash);
  await world.settle();

  const resume = (status) =>
    world.ask('admin', status, 'PUT /api/admin/withdrawals/paused', { paused: false });
  await resume(409);
  const {
    payments: [found],
  } = await world.ask('admin', 200, 'GET /api/admin/unbooked');
  const sats = payment.sats + payment.routeFee;
  assert.deepEqual([found.paymentHash, found.sats], [made.hash, sats]);
  const owner =
    made.account === 'operator'
      ? { to: 'operator' }
      : { to: 'player', playerId: found.likelyOwner.id };
  await world.ask('admin', 200, `POST /api/admin/unbooked/${found.id}`, {
    ...owner,
    operatorCovers: true,
  });
  const charged = made.account === 'operator' ? 0 : Math.min(sats, books.balance(made.account));
  books.move(made.account, 'node', charged);
  books.move('operator', 'node', sats - charged);
  await resume(200);
}
