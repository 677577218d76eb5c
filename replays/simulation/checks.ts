import assert from 'node:assert/strict';
import { sql } from '#server/platform/database/sql.ts';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Every account against the model. It reads the table, since one query is cheap enough for each step. */
export async function checkAccounts({ site, books }) {
  const rows = await site.parts.db
    .reader()
    .rows(sql`select id, balance from ledger_accounts where balance <> 0`);
  assert.equal(sum(rows.map(({ balance }) => balance)), 0, 'The ledger does not sum to zero');
  for (const { id, balance } of rows) assert.ok(balance > 0 || id === 'node', `${id} is negative`);

  const actual = new Map(rows.map(({ id, balance }) => [id, balance]));
  const faults = [...new Set([...actual.keys(), ...books.accounts.keys()])]
    .filter((id) => (actual.get(id) ?? 0) !== books.balance(id))
    .map(
      (id) => `${id} holds ${Number(actual.get(id) ?? 0)}, and should hold ${books.balance(id)}`,
    );
  assert.ok(faults.length === 0, faults.join('\n'));
}

const unheardReceipts = ({ node, books }) =>
  [...node.invoices]
    .filter(([hash, { status }]) => status === 'paid' && !books.invoices.get(hash).status)
    .map(([, invoice]) => invoice);

const unsettledPayments = ({ node, books }) =>
  [...books.withdrawals]
    .filter(([, { status }]) => status === 'pending')
    .map(([hash]) => node.payments.get(hash));

/** The model waits for the site to ask the node, so this is what catches a site that never does. */
export function checkCaughtUp(world) {
  assert.equal(unheardReceipts(world).length, 0, 'A paid invoice was never credited');
  for (const { status } of unsettledPayments(world))
    assert.ok(status === 'pending' || status === 'absent', `A ${status} payment is still reserved`);
}

async function checkPools({ books, users }) {
  for (const pool of books.pools.filter(({ checked, deleted }) => !checked && !deleted)) {
    const creator = users.get(pool.creator);
    const { status, currentParticipants } = (await creator.get(`/api/pools/${pool.id}`)).pool;
    const { held } = (await creator.get(`/api/pools/${pool.id}/money`)).totals;
    assert.deepEqual(
      [pool.id, status, currentParticipants, held],
      [pool.id, pool.status, pool.entrants.length, books.balance(pool.pot)],
    );
    pool.checked = Boolean(pool.ended);
  }
}

async function checkWithdrawals({ books, node, users, site }) {
  for (const [hash, { timesPaid }] of node.payments) {
    const made = books.withdrawals.get(hash);
    assert.ok(timesPaid <= (made ? 1 : 0), `An invoice was paid ${timesPaid} times`);
    if (!made) continue;
    assert.ok(timesPaid === 0 || made.status !== 'failed', `${made.id} was paid and refunded`);
    if (made.checked) continue;
    const client = users.get(made.account) ?? site.admin;
    const { status, amount, feeCap } = (await client.get(`/api/withdrawals/${made.id}`)).withdrawal;
    assert.deepEqual([status, amount, feeCap], [made.status, made.sats, made.feeCap]);
    made.checked = status !== 'pending';
  }
}

/** What users and the operator are shown, against the model and against what the node really holds. */
export async function audit(world) {
  const { books, node, site, users } = world;
  for (const [account, user] of users)
    assert.equal(await user.balance(), books.balance(account), `The balance shown to ${account}`);
  await checkPools(world);
  await checkWithdrawals(world);

  const { faults, paused, owed, fees } = await site.admin.get('/api/admin/ledger');
  assert.deepEqual([faults, paused, fees], [[], null, books.balance('operator')]);
  const arriving = sum(unheardReceipts(world).map(({ receivedSats }) => receivedSats));
  const gone = unsettledPayments(world).filter(({ status }) => status === 'paid');
  const leaving = sum(gone.map(({ sats, routeFee }) => sats + routeFee));
  assert.equal(owed + fees + arriving - leaving, node.sats, 'Sats are unaccounted for');
}
