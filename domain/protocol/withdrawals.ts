import { z } from 'zod';
import { MAX_AMOUNT_SATS } from '../money/sats.ts';
import { identityProof, signedIn } from './accounts.ts';
import { blankable, hex32, id, isoTime, nextCursor, pageQuery, wholeNumber } from './fields.ts';
import { amountSats, pastedText } from './payments.ts';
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

const whereAndHowMuch = z.object({
  invoice: blankable(pastedText),
  lightningAddress: blankable(pastedText).describe('Or an LNURL pay code'),
  amount: blankable(amountSats).describe('Required with an address, or an invoice for any amount'),
  maxFee: blankable(wholeNumber(0, MAX_AMOUNT_SATS)).describe(
    'Lowers the cap on the routing fee, if the node can keep to one',
  ),
});

const withdrawalRequest = whereAndHowMuch.extend(identityProof.shape);

export type WithdrawalRequest = z.output<typeof withdrawalRequest>;

const withdrawalPreview = z.object({
  amount: z.int(),
  feeCap: z.int(),
  lightningAddress: z.string().nullable(),
  invoice: z.object({ text: z.string(), description: z.string() }).nullable(),
  sentBefore: withdrawalView
    .nullable()
    .describe('The same amount to the same address, within the last 24 hours'),
});

export type WithdrawalPreview = z.output<typeof withdrawalPreview>;

const withdrawLinkView = z.object({ id: z.string(), maxAmount: z.int(), expiresAt: isoTime });

export type WithdrawLinkView = z.output<typeof withdrawLinkView>;

const preview = {
  access: 'user',
  body: whereAndHowMuch,
  response: z.object({ preview: withdrawalPreview }),
} as const;

const oneWithdrawal = z.object({ withdrawal: withdrawalView });

const withdraw = {
  access: 'user',
  keepsOwnKeys: true,
  body: withdrawalRequest,
  response: oneWithdrawal,
} as const;

export const withdrawalRoutes = {
  'POST /api/withdrawals': {
    ...withdraw,
    summary: 'Withdraw to an invoice or a Lightning address',
  },
  'POST /api/withdrawals/preview': {
    ...preview,
    summary: 'Check a withdrawal, and say what it would send and where. It reserves nothing',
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
    secretAnswer: true,
    body: identityProof,
    response: withdrawLinkView.extend({ lnurl: z.string() }),
  },
  'DELETE /api/withdrawals/link/:id': {
    summary: 'Cancel my withdraw link, unless it has been used or replaced',
    access: 'user',
    params: z.object({ id }),
    response: z.object({}),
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
    query: z.object({ k1: hex32, pr: pastedText }),
    response: z.object({ status: z.literal('OK') }),
  },
  'PUT /api/wallet/payout-address': {
    summary:
      'Have prizes sent to a Lightning address. Saving one needs the password or a signed k1',
    access: 'user',
    body: identityProof.extend({
      lightningAddress: z.preprocess((value) => value || null, pastedText.nullable()),
    }),
    response: signedIn,
  },
  'PUT /api/wallet/protection': {
    summary: 'Choose whether using my balance needs the password or a signed k1. This needs one',
    access: 'user',
    body: identityProof.extend({ enabled: z.boolean() }),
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
    summary:
      'Pause or resume all withdrawals. A failed audit or an unassigned payment keeps them paused',
    logsItself: true,
    access: 'admin',
    body: z.object({
      paused: z.boolean(),
      acceptRisk: z
        .boolean()
        .optional()
        .describe(
          'After a restore: resume although the node holds too little, or cannot list its payments',
        ),
    }),
    response: z.object({ paused: z.string().nullable() }),
  },
  'POST /api/admin/fees/withdraw': {
    ...withdraw,
    access: 'admin',
    summary: 'Withdraw collected creation fees',
  },
  'POST /api/admin/fees/preview': {
    ...preview,
    access: 'admin',
    summary: 'Check a withdrawal of fees. It reserves nothing',
  },
} as const satisfies RouteTable;
