import { z } from 'zod';
import { login, signedIn } from './accounts.ts';
import { blankable, hex32, id, isoTime, label, nextCursor, pageQuery } from './fields.ts';
import { amountSats, invoiceText } from './payments.ts';
import type { RouteTable } from './route.ts';

export const withdrawalView = z
  .object({
    id: z.string(),
    status: z.enum(['pending', 'paid', 'failed']),
    amount: z.int(),
    fee: z.int().describe('The routing fee really paid; 0 until then'),
    feeCap: z.int(),
    paymentHash: z.string(),
    lightningAddress: z.string().nullable(),
    poolId: z.string().nullable().describe('Set on the automatic payout of a prize'),
    ofFees: z.boolean().describe("Whether it draws on the site's fees, and not on a balance"),
    reason: z.string().nullable().describe('Why it failed'),
    createdAt: isoTime,
  })
  .meta({ id: 'Withdrawal' });

export type WithdrawalView = z.output<typeof withdrawalView>;

export const lightningAddress = label(320)
  .toLowerCase()
  .regex(
    /^(?!\.+@)[a-z0-9_.+-]{1,64}@(?:[a-z0-9-]{1,63}\.)+[a-z][a-z0-9-]{1,62}$/,
    'A Lightning address looks like name@example.com',
  );

export const withdrawalRequest = z.object({
  invoice: blankable(invoiceText),
  lightningAddress: blankable(lightningAddress),
  amount: blankable(amountSats).describe('Required with an address'),
});

export type WithdrawalRequest = z.output<typeof withdrawalRequest>;

const oneWithdrawal = z.object({ withdrawal: withdrawalView });

const withdraw = {
  access: 'user',
  body: withdrawalRequest,
  response: oneWithdrawal,
} as const;

export const withdrawalRoutes = {
  'POST /api/withdrawals': {
    ...withdraw,
    summary: 'Withdraw to an invoice or a Lightning address. Takes an Idempotency-Key header',
  },
  'GET /api/withdrawals/:id': {
    summary: 'One of my withdrawals',
    access: 'user',
    params: z.object({ id }),
    response: oneWithdrawal,
  },
  'POST /api/withdrawals/link': {
    summary: 'Make a withdraw link (LUD-03) for a wallet to scan. It replaces my last one',
    access: 'user',
    response: z.object({ lnurl: z.string(), maxAmount: z.int(), expiresAt: isoTime }),
  },
  'GET /api/lnurl/withdraw': {
    summary: 'What a wallet reads first from a withdraw link. It changes nothing',
    access: 'anyone',
    forWallets: true,
    query: z.object({ k1: hex32 }),
    response: z.object({
      tag: z.literal('withdrawRequest'),
      callback: z.string(),
      k1: z.string(),
      defaultDescription: z.string(),
      minWithdrawable: z.int(),
      maxWithdrawable: z.int(),
    }),
  },
  'GET /api/lnurl/withdraw/callback': {
    summary: 'Where a wallet sends the invoice for a withdraw link, once',
    access: 'anyone',
    forWallets: true,
    query: z.object({ k1: hex32, pr: invoiceText }),
    response: z.object({ status: z.literal('OK') }),
  },
  'PUT /api/wallet/payout-address': {
    summary:
      'Have prizes sent to a Lightning address. Saving one needs the password or a signed k1',
    access: 'user',
    body: z.object({
      lightningAddress: z.preprocess((value) => value || null, lightningAddress.nullable()),
      password: blankable(login.shape.password),
      k1: blankable(hex32).describe('From a Lightning sign-in that my wallet has just signed'),
    }),
    response: signedIn,
  },
  'POST /api/practice/invoice': {
    summary: 'An invoice from the practice wallet, to withdraw to. 404 with a real node',
    access: 'anyone',
    body: z.object({ amount: amountSats }),
    response: z.object({ invoice: z.string() }),
  },
} as const satisfies RouteTable;

export const operatorRoutes = {
  'GET /api/admin/withdrawals': {
    summary: 'Withdrawals that the node has not yet settled, oldest first',
    access: 'admin',
    query: pageQuery,
    response: z.object({
      withdrawals: z.array(
        withdrawalView.extend({
          username: z.string(),
          stuck: z.boolean(),
          note: z.string().nullable(),
        }),
      ),
      nextCursor,
    }),
  },
  'POST /api/admin/withdrawals/:id/check': {
    summary: 'Ask the node again about a withdrawal. Only its answer can end one',
    access: 'admin',
    params: z.object({ id }),
    response: oneWithdrawal,
  },
  'PUT /api/admin/withdrawals/paused': {
    summary: 'Pause or resume all withdrawals. They cannot resume while the audit fails',
    access: 'admin',
    body: z.object({ paused: z.boolean() }),
    response: z.object({ paused: z.string().nullable() }),
  },
  'POST /api/admin/fees/withdraw': {
    ...withdraw,
    access: 'admin',
    summary: 'Withdraw collected creation fees',
  },
} as const satisfies RouteTable;
