import { describe, expect, it } from 'vitest';
import { openPool } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from '#server/platform/database/sql.ts';
import { NODE, userAccount } from './accounts.ts';
import { auditLedger } from './audit.ts';
import { post } from './post.ts';

const site = siteForFile();
const run = (statement) => site.parts.db.transaction((tx) => tx.rows(statement));

it('gives each user a statement, a page at a time', async () => {
  const { pool, players } = await openPool(site, { entrants: 1 });
  await players[0].deposit(250);

  const first = await players[0].get('/api/wallet?limit=2');
  const second = await players[0].get(`/api/wallet?limit=2&cursor=${first.nextCursor}`);

  expect([first.balance, second.nextCursor]).toEqual([250, null]);
  expect([...first.entries, ...second.entries]).toMatchObject([
    { kind: 'deposit', amount: 250, balanceAfter: 250, poolId: null },
    { kind: 'entry_fee', amount: -1000, balanceAfter: 0, poolId: pool.id, poolName: pool.name },
    { kind: 'deposit', amount: 1000, balanceAfter: 1000 },
  ]);
});

it('accounts for every sat that the node holds', async () => {
  await openPool(site, { entrants: 2 });
  const audit = await site.admin.get('/api/admin/ledger');
  expect(audit.balanced).toBe(true);
  expect(audit.owed + audit.fees).toBe(audit.nodeBalance);
});

describe('the database itself', () => {
  it.each([
    [
      'an overdraft',
      sql`update ledger_accounts set balance = -1 where id <> 'node'`,
      /not_overdrawn/,
    ],
    ['an edited entry', sql`update ledger_entries set amount = 0`, /append-only/],
    ['a deleted transfer', sql`delete from ledger_transfers`, /append-only/],
    [
      'half a transfer',
      sql`insert into ledger_entries (transfer_id, account_id, amount, balance_after)
        select min(id), 'node', 5, 5 from ledger_transfers`,
      /sum to zero/,
    ],
  ])('refuses %s', async (_what, statement, reason) => {
    await (await site.register()).deposit(100);
    await expect(run(statement)).rejects.toThrow(reason);
  });

  it('refuses a key that was used before', async () => {
    const transfer = {
      key: 'once',
      kind: 'prize',
      from: NODE,
      to: userAccount(site.admin.id),
      sats: 1,
    };
    const twice = site.parts.db.transaction(async (tx) => {
      await post(tx, [transfer]);
      await post(tx, [transfer]);
    });
    await expect(twice).rejects.toThrow(/key_unique/);
    expect(await site.admin.balance()).toBe(0);
  });
});

it.each([
  [
    sql`update ledger_accounts set balance = balance + 1 where id = 'operator'`,
    /match its entries/,
  ],
  [sql`update pools set prize_pool = prize_pool + 1`, /pot of pool/],
  [sql`update lightning_payments set received = 0`, /Deposits/],
])('notices tampering (%#)', async (tamper, fault) => {
  await openPool(site);
  const undone = site.parts.db.transaction(async (tx) => {
    await tx.rows(tamper);
    const { balanced, faults } = await auditLedger(tx, site.parts.shop);
    throw new Error(`balanced: ${balanced}. ${faults.join()}`);
  });
  await expect(undone).rejects.toThrow(new RegExp(`balanced: false.*${fault.source}`));
});
