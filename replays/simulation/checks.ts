import assert from 'node:assert/strict';
import { json, sql } from '#server/platform/database/sql.ts';
import { checkPool } from './check-pool.ts';
import { sum } from './model/shares.ts';

function compareAccounts(books, rows) {
  const actual = new Map(rows.map(({ id, balance }) => [id, balance]));
  const faults = [...new Set([...actual.keys(), ...books.accounts.keys()])]
    .filter((id) => (actual.get(id) ?? 0) !== books.balance(id))
    .map(
      (id) => `${id} holds ${Number(actual.get(id) ?? 0)}, and should hold ${books.balance(id)}`,
    );
  assert.ok(faults.length === 0, faults.join('\n'));
  assert.equal(sum(rows.map(({ balance }) => balance)), 0, 'The ledger does not sum to zero');
  const mayOwe = books.overNwc ? ['node', 'operator'] : ['node'];
  for (const { id, balance } of rows)
    assert.ok(balance >= 0 || mayOwe.includes(id), `${id} is in debt`);
}

/**
 * Reads the table, since one query is cheap enough for each step. An empty pot is compared once,
 * then forgotten: sats that strayed into it would be missing from an account that is still read.
 */
export async function checkAccounts({ site, books }) {
  const ids = json([...books.accounts.keys()]);
  const rows = await site.parts.db.reader().rows(sql`
    select id, balance from ledger_accounts
    where id = any(array(select jsonb_array_elements_text(${ids})))`);
  compareAccounts(books, rows);
  for (const [id, balance] of books.accounts)
    if (balance === 0 && id.startsWith('pot:')) books.accounts.delete(id);
}

export function unheardReceipts({ node, books }) {
  const { receipts } = node;
  for (const hash of receipts) if (books.invoices.get(hash).status) receipts.delete(hash);
  return [...receipts].map((hash) => node.invoices.get(hash));
}

const unsettledPayments = ({ node, books }) =>
  [...books.uncheckedWithdrawals]
    .filter(({ status }) => status === 'pending')
    .map(({ hash }) => node.payments.get(hash));

/** The model waits for the site to ask the node, so this catches a site that never does. */
export function checkCaughtUp(world) {
  assert.equal(unheardReceipts(world).length, 0, 'A paid invoice was never credited');
  for (const { status } of unsettledPayments(world))
    assert.ok(status === 'pending' || status === 'absent', `A ${status} payment is still held`);
}

function checkTimesPaid({ books }, { paymentHash, timesPaid }) {
  const made = books.withdrawals.get(paymentHash);
  assert.ok(timesPaid <= (made ? 1 : 0), `An invoice was paid ${timesPaid} times`);
  assert.ok(
    timesPaid === 0 || made.status !== 'failed' || made.paidAfterRefund,
    `${made?.id} was paid and refunded`,
  );
}

async function checkWithdrawal(world, made) {
  checkTimesPaid(world, world.node.payments.get(made.hash));
  const client = world.users.get(made.account) ?? world.site.admin;
  const { status, amount, feeCap } = (await client.get(`/api/withdrawals/${made.id}`)).withdrawal;
  assert.deepEqual([status, amount, feeCap], [made.status, made.sats, made.feeCap]);
}

/** What users are shown, against the model. Whatever has ended is checked once, and let go. */
export async function audit(world) {
  const { books, users } = world;
  for (const [account, user] of users)
    assert.equal(await user.balance(), books.balance(account), `The balance shown to ${account}`);
  for (const pool of books.uncheckedPools) {
    if (!pool.deleted) await checkPool(world, pool);
    if (pool.ended) books.uncheckedPools.delete(pool);
  }
  for (const made of books.uncheckedWithdrawals) {
    await checkWithdrawal(world, made);
    if (made.status !== 'pending') books.uncheckedWithdrawals.delete(made);
  }
}

/** What the operator is shown, against the model and against what the node really holds. */
export async function auditLedger(world) {
  const { books, node, site } = world;
  const { faults, paused, owed, fees } = await site.admin.get('/api/admin/ledger');
  assert.deepEqual([faults, paused, fees], [[], null, books.balance('operator')]);
  const arriving = sum(unheardReceipts(world).map(({ receivedSats }) => receivedSats));
  const gone = unsettledPayments(world).filter(({ status }) => status === 'paid');
  const leaving = sum(gone.map(({ sats, routeFee }) => sats + routeFee));
  assert.equal(owed + fees + arriving - leaving, node.sats, 'Sats are unaccounted for');
}

/** Goes back over all that the other checks have let go. */
export async function auditEverything(world) {
  const { books, node, site } = world;
  const rows = await site.parts.db.reader().rows(sql`select id, balance from ledger_accounts`);
  compareAccounts(books, rows);
  for (const payment of node.payments.values()) checkTimesPaid(world, payment);
  books.uncheckedPools = new Set(books.pools);
  books.uncheckedWithdrawals = new Set(books.withdrawals.values());
  await audit(world);
  await auditLedger(world);
}
