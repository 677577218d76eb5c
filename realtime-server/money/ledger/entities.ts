import { defineEntity, p } from '@mikro-orm/core';
import type { TransferKind } from '#domain/protocol/ledger.ts';
import { reference, sats, serialKey } from '#server/platform/database/columns.ts';

export const LedgerAccount = defineEntity({
  name: 'LedgerAccount',
  tableName: 'ledger_accounts',
  properties: { id: p.text().primary(), balance: sats().default(0) },
  checks: [
    {
      name: 'ledger_accounts_not_overdrawn',
      expression: "balance >= 0 or id = 'node' or id = 'operator'",
    },
  ],
});

export const LedgerTransfer = defineEntity({
  name: 'LedgerTransfer',
  tableName: 'ledger_transfers',
  properties: {
    id: serialKey(),
    /** Names the event that it pays for, so that nothing can be paid twice. */
    key: p.text().unique(),
    kind: p.text().$type<TransferKind>(),
    poolId: p.uuid().nullable().index(),
    /** Holds an administrator's reason for it, which the account's owner is shown. */
    note: p.text().nullable(),
    createdAt: p.datetime(),
  },
});

/** Triggers keep entries and transfers append-only, and each transfer's entries summing to zero. */
export const LedgerEntry = defineEntity({
  name: 'LedgerEntry',
  tableName: 'ledger_entries',
  properties: {
    id: serialKey(),
    transferId: reference(LedgerTransfer, 'transferId').index(),
    accountId: reference(LedgerAccount, 'accountId'),
    amount: sats(),
    balanceAfter: sats(),
  },
  indexes: [{ properties: ['accountId', 'id'] }],
});
