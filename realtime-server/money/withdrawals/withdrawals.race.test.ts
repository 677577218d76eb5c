import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import { startSite } from '#testing/site.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { ADDRESS, ask, withdrawing } from '#testing/withdrawing.ts';
import { sql } from '#server/platform/database/sql.ts';

const settings = { DAILY_WITHDRAWAL_LIMIT_SATS: '5000' };
const site = siteForFile({ settings });
const { funded, invoiceFor, scanLink } = withdrawing(site);
let twin;
beforeAll(async () => {
  twin = await startSite({ store: site.store, clock: site.clock, settings });
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => twin.stop());

/** Asking the node is the last step before the transaction, so both requests are held there. */
async function atOnce(request) {
  const servers = [site, twin];
  let arrived = 0;
  let release;
  const together = new Promise((resolve) => (release = resolve));
  for (const { parts } of servers) {
    vi.spyOn(parts.node, 'lookUpPayment').mockImplementationOnce(async () => {
      if (++arrived === servers.length) release();
      await together;
      return { status: 'absent' };
    });
  }
  const answers = await Promise.all(servers.map(request));
  await Promise.all(servers.map((server) => server.sweep()));
  return answers;
}

const outcomes = (answers) => answers.map(({ body }) => body.code ?? 'accepted').toSorted();

it('lets one of two withdrawals of the whole balance through', async () => {
  const player = await funded(1000);
  const answers = await atOnce(async ({ url }) =>
    ask(player.at(url), { invoice: await invoiceFor(1000) }),
  );
  expect(outcomes(answers)).toEqual(['accepted', 'insufficient_balance']);
  expect(await player.balance()).toBe(0);
  const { owed, fees, nodeBalance } = await site.admin.get('/api/admin/ledger');
  expect(nodeBalance).toBe(owed + fees);
});

it('keeps to the daily limit across servers', async () => {
  const player = await funded(10_000);
  const body = { lightningAddress: ADDRESS, amount: 3000 };
  const answers = await atOnce(({ url }) => ask(player.at(url), body));
  expect(outcomes(answers)).toEqual(['accepted', 'daily_limit']);
  expect(await player.balance()).toBe(6997);
});

it('debits one of two users who name the same invoice', async () => {
  const players = await Promise.all([funded(2000), funded(2000)]);
  const invoice = await invoiceFor(1000);
  const answers = await atOnce(({ url }, i) => ask(players[i].at(url), { invoice }));
  expect(outcomes(answers)).toEqual(['accepted', 'invoice_used']);
  expect(await Promise.all(players.map((player) => player.balance()))).toEqual(
    answers.map(({ status }) => (status === 200 ? 999 : 2000)),
  );
});

it('pays once for a link that is used twice at once', async () => {
  const player = await funded(5000);
  const { redeem } = await scanLink(player);
  const answers = await atOnce(async (server) => redeem(await invoiceFor(1000), server));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set(['ERROR', 'OK']));
  expect(await player.balance()).toBe(3999);
});

it('gives both requests with one Idempotency-Key the same withdrawal', async () => {
  const player = await funded(5000);
  const body = { lightningAddress: ADDRESS, amount: 1000 };
  const [first, second] = await atOnce(({ url }) => ask(player.at(url), body, 'once'));
  expect([first.status, second.status]).toEqual([200, 200]);
  expect(second.body.withdrawal.id).toBe(first.body.withdrawal.id);
  expect(await player.balance()).toBe(3999);
});

it('refuses a second use of an invoice without waiting for the first to end', async () => {
  const [first, second] = await Promise.all([funded(2000), funded(2000)]);
  const invoice = await invoiceFor(1000);
  let resume;
  const overtaken = new Promise((resolve) => {
    vi.spyOn(twin.parts.node, 'lookUpPayment').mockImplementationOnce(() => {
      resolve();
      return new Promise((answer) => (resume = () => answer({ status: 'absent' })));
    });
  });
  const late = ask(second.at(twin.url), { invoice });
  await overtaken;
  const { withdrawal } = await first.post('/api/withdrawals', { invoice });
  await Promise.all([site.sweep(), twin.sweep()]);

  // A withdrawal that is ending holds its row and wants the ledger, so waiting here would deadlock.
  await site.parts.db.transaction(async (tx) => {
    await tx.rows(sql`set local idle_in_transaction_session_timeout = '20s'`);
    await tx.rows(sql`update withdrawals set fee = fee where id = ${withdrawal.id}`);
    resume();
    expect((await late).body.code).toBe('invoice_used');
  });
  expect(await second.balance()).toBe(2000);
});
