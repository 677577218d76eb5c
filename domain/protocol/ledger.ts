import { z } from 'zod';
import { liquidity, nodeWarning } from '../money/liquidity.ts';
import { isoTime, nextCursor, pageQuery } from './fields.ts';
import type { RouteTable } from './route.ts';

const TRANSFER_KINDS = [
  'deposit',
  'creation_fee',
  'sponsorship',
  'entry_fee',
  'rebuy',
  'gift',
  'gift_return',
  'prize',
  'refund',
  'withdrawal',
  'withdrawal_paid',
  'withdrawal_failed',
  'fee_return',
  'excess_fee',
  'adjustment',
  'recovered_deposit',
  'recovered_withdrawal',
] as const;

export type TransferKind = (typeof TRANSFER_KINDS)[number];

export const statementLine = z
  .object({
    id: z.int(),
    kind: z.enum(TRANSFER_KINDS),
    amount: z.int().describe('Negative when it left the balance'),
    balanceAfter: z.int(),
    poolId: z.string().nullable(),
    poolName: z.string().nullable(),
    note: z.string().nullable().describe("An administrator's reason for it"),
    createdAt: isoTime,
  })
  .meta({ id: 'StatementLine' });

export type StatementLine = z.output<typeof statementLine>;

const ledgerAudit = z.object({
  balanced: z.boolean(),
  faults: z.array(z.string()),
  owed: z.int().describe("Users' balances, open pots and withdrawals under way"),
  userBalances: z.int(),
  pots: z.int(),
  pendingWithdrawals: z.int(),
  fees: z.int().describe("The operator's collected fees, less any losses. It can be negative"),
  received: z.int().describe('What the ledger says came in through the node, less what went out'),
  paused: z.string().nullable().describe('Why withdrawals are paused, if they are'),
  dailyLimit: z.int(),
  nodeBalance: z.int().nullable().describe('What the node says it holds; null if unreachable'),
  liquidity: liquidity.nullable().describe('Null with practice sats, or if the node does not say'),
  warnings: z.array(nodeWarning),
});

export const ledgerRoutes = {
  'GET /api/wallet': {
    summary: 'My balance and statement, newest first',
    access: 'user',
    query: pageQuery,
    response: z.object({
      balance: z.int(),
      withdrawable: z
        .int()
        .describe('The most that can go now, allowing for the fee and the daily limit'),
      leftToday: z.int().describe('What is left of the limit for any 24 hours'),
      withdrawalsPaused: z.boolean(),
      entries: z.array(statementLine),
      nextCursor,
    }),
  },
  'GET /api/admin/ledger': {
    summary: 'Audit the ledger from its entries. A failure pauses withdrawals',
    access: 'admin',
    response: ledgerAudit,
  },
} as const satisfies RouteTable;
