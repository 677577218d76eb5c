import { decodeLnurl } from '#domain/money/lnurl.ts';
import { ADDRESS } from '../withdrawing.ts';
import { ADMIN, ANYONE, body, ENTRANT, USERS } from './roles.ts';

const DEPOSIT = { type: 'deposit', amount: 100 };
const entrantsInvoice = ({ entrant }) => entrant.post('/api/payments/lightning', DEPOSIT);

const WITHDRAWAL = { lightningAddress: ADDRESS, amount: 10 };

async function entrantsWithdrawal({ entrant }) {
  return { params: (await entrant.post('/api/withdrawals', WITHDRAWAL)).withdrawal };
}

async function entrantsLink({ entrant }) {
  const { lnurl } = await entrant.post('/api/withdrawals/link');
  const { invoice } = await entrant.post('/api/practice/invoice', { amount: 10 });
  return { query: `${new URL(decodeLnurl(lnurl)).search}&pr=${invoice}` };
}

export const MONEY_ROWS = {
  'POST /api/payments/lightning': [USERS, body(DEPOSIT)],
  'GET /api/payments/:paymentHash/status': [
    ENTRANT,
    async (scene) => ({ params: await entrantsInvoice(scene) }),
  ],
  'POST /api/practice/pay': [
    ANYONE,
    async (scene) => ({ body: { invoice: (await entrantsInvoice(scene)).invoice } }),
  ],
  'GET /api/wallet': [USERS],
  'GET /api/admin/ledger': [ADMIN],

  'POST /api/withdrawals': [USERS, body(WITHDRAWAL)],
  'GET /api/withdrawals/:id': [ENTRANT, entrantsWithdrawal],
  'POST /api/withdrawals/preview': [USERS, body(WITHDRAWAL)],
  'POST /api/withdrawals/link': [USERS],
  // Another person's link is left alone, which the wallet's own tests show.
  'DELETE /api/withdrawals/link/:id': [
    USERS,
    async ({ entrant }) => ({ params: await entrant.post('/api/withdrawals/link') }),
  ],
  // With no password, everyone who is signed in gets as far as being asked for it.
  'PUT /api/wallet/protection': [[401, 400, 400, 400, 400], body({ enabled: false })],
  'GET /api/lnurl/withdraw': [ANYONE, entrantsLink],
  'GET /api/lnurl/withdraw/callback': [ANYONE, entrantsLink],
  'PUT /api/wallet/payout-address': [USERS, body({ lightningAddress: null })],
  'POST /api/practice/invoice': [ANYONE, body({ amount: 10 })],
  'GET /api/admin/withdrawals': [ADMIN],
  'POST /api/admin/withdrawals/:id/check': [ADMIN, entrantsWithdrawal],
  'PUT /api/admin/withdrawals/paused': [ADMIN, body({ paused: false })],
  // The site has collected no fees, so an administrator gets as far as the balance.
  'POST /api/admin/fees/withdraw': [[401, 403, 403, 403, 402], body(WITHDRAWAL)],
  'POST /api/admin/fees/preview': [[401, 403, 403, 403, 402], body(WITHDRAWAL)],
};
