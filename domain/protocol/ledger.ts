import { z } from 'zod';
import { isoTime, nextCursor, pageQuery } from './fields.ts';
import type { RouteTable } from './route.ts';

export const TRANSFER_KINDS = [
  'deposit',
  'creation_fee',
  'sponsorship',
  'entry_fee',
  'rebuy',
  'prize',
  'refund',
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
    createdAt: isoTime,
  })
  .meta({ id: 'StatementLine' });

export type StatementLine = z.output<typeof statementLine>;

export const ledgerAudit = z.object({
  balanced: z.boolean(),
  faults: z.array(z.string()),
  owed: z.int().describe("Users' balances and open pots"),
  userBalances: z.int(),
  pots: z.int(),
  fees: z.int().describe("The operator's collected fees"),
  received: z.int().describe('What the ledger says came in through the node'),
  nodeBalance: z.int().nullable().describe('What the node says it holds; null if unreachable'),
});

export const ledgerRoutes = {
  'GET /api/wallet': {
    summary: 'My balance and statement, newest first',
    access: 'user',
    query: pageQuery,
    response: z.object({ balance: z.int(), entries: z.array(statementLine), nextCursor }),
  },
  'GET /api/admin/ledger': {
    summary: 'Audit the ledger from its entries',
    access: 'admin',
    response: ledgerAudit,
  },
} as const satisfies RouteTable;
