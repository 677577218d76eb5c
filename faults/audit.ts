import { expect } from 'vitest';
import { eventually } from '#testing/socket.ts';

/** A save that was lost would leave its version to be given out again, or never reached. */
export async function expectPicksKept({ sheets }, path) {
  for (const [player, acknowledged] of sheets) {
    const last = acknowledged.at(-1);
    if (!last) continue;
    const versions = acknowledged.map(({ version }) => version);
    expect(versions).toEqual([...new Set(versions)].toSorted((a, b) => a - b));

    const stored = await player.get(`${path}/sheet`);
    expect(stored.version).toBeGreaterThanOrEqual(last.version);
    if (stored.version > last.version) continue;
    expect(stored.picks).toEqual(expect.arrayContaining(last.picks));
    expect(stored.tiebreakerPick).toBe(last.tiebreakerPick);
  }
}

/** The node keeps books of its own, so they say what was paid, acknowledged or not. */
export async function expectPaymentsKept({ payments, unanswered }, { rows }) {
  // A payer who got no answer asks, which saves waiting for the sweep.
  for (const { payer, paymentHash } of unanswered.splice(0)) {
    await payer.get(`/api/payments/${paymentHash}/status`);
  }
  const paid = await rows(`
    select payment_hash, sats, (
      select array_agg(amount) from ledger_entries e join ledger_transfers t on t.id = e.transfer_id
      where t.key = 'deposit:' || payment_hash and amount > 0) as credits
    from practice_invoices where status = 'paid'`);
  expect(paid.map((invoice) => invoice.payment_hash)).toEqual(expect.arrayContaining(payments));
  expect(paid.filter(({ sats, credits }) => String(credits) !== sats)).toEqual([]);
}

export async function expectBooksBalanced(admin, { rows }) {
  const ledger = await admin.get('/api/admin/ledger');
  expect(ledger).toMatchObject({ faults: [], paused: null, nodeBalance: ledger.received });
  const prizes = await rows(`
    select p.prize_pool as pot, (
      select sum(amount) from ledger_entries e join ledger_transfers t on t.id = e.transfer_id
      where t.pool_id = p.id and t.kind = 'prize' and amount > 0) as paid
    from pools p where status = 'completed'`);
  expect(prizes.filter(({ pot, paid }) => pot !== paid)).toEqual([]);
}

export const healthy = (client) =>
  eventually(async () => (await client.send('GET', '/api/health')).status === 200, 'health');
