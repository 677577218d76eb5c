import { resumeWithdrawals } from '../unbooked/resume.ts';
import { recordAction } from '#server/people/admin-log.ts';
import type { Request } from 'express';
import { encodeLnurl } from '#domain/money/lnurl.ts';
import { forbidden, notFound } from '#domain/problem.ts';
import type {
  operatorRoutes,
  WithdrawalRequest,
  withdrawalRoutes,
} from '#domain/protocol/withdrawals.ts';
import { answerWithUser } from '#server/people/accounts/present.ts';
import { asSpender } from '#server/people/accounts/proof.ts';
import { lockUser } from '#server/people/accounts/ways-in.ts';
import type { Caller, Handlers } from '#server/platform/http/handlers.ts';
import { idempotencyKeyOf } from '#server/platform/http/idempotency.ts';
import { siteAddress } from '#server/platform/http/origin.ts';
import { type Account, OPERATOR, userAccount } from '../ledger/accounts.ts';
import { nodeUnavailable } from '../lightning/node.ts';
import type { MoneySite } from '../site.ts';
import { Withdrawal } from './entities.ts';
import { cancelLink, createLink, readLink, redeemLink } from './links.ts';
import { pauseWithdrawals, whyPaused } from './pause.ts';
import { savePayoutAddress, setProtection } from './preferences.ts';
import { pendingWithdrawals, presentWithdrawal } from './queries.ts';
import { previewWithdrawal, requestWithdrawal } from './request.ts';
import { advanceWithdrawal } from './send.ts';

async function findWithdrawal({ db }: MoneySite, id: string) {
  const withdrawal = await db.reader().em.findOne(Withdrawal, id);
  if (!withdrawal) throw notFound('Withdrawal');
  return withdrawal;
}

type WithdrawalCall = Caller<MoneySite> & { request: Request; body: WithdrawalRequest };

async function withdraw(call: WithdrawalCall, account: Account) {
  const idempotencyKey = idempotencyKeyOf(call.request) ?? null;
  const payer = { userId: call.viewer.id, account, idempotencyKey };
  return { withdrawal: presentWithdrawal(await requestWithdrawal(call, payer, call.body)) };
}

const preview = async ({ site, viewer, body }: WithdrawalCall, account: Account) => ({
  preview: await previewWithdrawal(site, { userId: viewer.id, account }, body),
});

export const withdrawalHandlers: Handlers<typeof withdrawalRoutes, MoneySite> = {
  'POST /api/withdrawals': (call) => withdraw(call, userAccount(call.viewer.id)),

  'POST /api/withdrawals/preview': (call) => preview(call, userAccount(call.viewer.id)),

  async 'GET /api/withdrawals/:id'({ site, viewer, params }) {
    const withdrawal = await findWithdrawal(site, params.id);
    if (withdrawal.userId !== viewer.id) throw forbidden('This withdrawal is not yours');
    return { withdrawal: presentWithdrawal(withdrawal) };
  },

  async 'POST /api/withdrawals/link'(call) {
    const { site, viewer, body, request } = call;
    const { k1, ...link } = await asSpender(call, body, (tx, spender) =>
      createLink(tx, spender, viewer.sessionId),
    );
    const lnurl = encodeLnurl(`${siteAddress(request, site.settings)}/api/lnurl/withdraw?k1=${k1}`);
    return { lnurl, ...link };
  },

  async 'DELETE /api/withdrawals/link/:id'({ site, viewer, params }) {
    await site.db.transaction(async (tx) => {
      // The lock keeps this from announcing that there is no link just as a new one is made.
      await lockUser(tx, viewer.id);
      await cancelLink(tx, viewer.id, params.id);
    });
    return {};
  },

  async 'GET /api/lnurl/withdraw'({ site, query: { k1 }, request }) {
    const { maxSats } = await readLink(site.db.reader(), k1);
    return {
      tag: 'withdrawRequest',
      callback: `${siteAddress(request, site.settings)}/api/lnurl/withdraw/callback`,
      k1,
      defaultDescription: 'Stackwins withdrawal',
      minWithdrawable: 1000,
      maxWithdrawable: maxSats * 1000,
    };
  },

  async 'GET /api/lnurl/withdraw/callback'({ site, query }) {
    await redeemLink(site, query.k1, query.pr);
    return { status: 'OK' };
  },

  'PUT /api/wallet/payout-address': answerWithUser(savePayoutAddress),

  'PUT /api/wallet/protection': answerWithUser(setProtection),

  async 'POST /api/practice/invoice'({ site, body }) {
    if (!site.node.practiceWallet) throw notFound('Route');
    return { invoice: site.node.practiceWallet.invoice(body.amount) };
  },
};

export const adminWithdrawalHandlers: Handlers<typeof operatorRoutes, MoneySite> = {
  'GET /api/admin/withdrawals': ({ site, query }) => pendingWithdrawals(site.db.reader(), query),

  async 'POST /api/admin/withdrawals/:id/check'({ site, params }) {
    await advanceWithdrawal(site, await findWithdrawal(site, params.id)).catch((err: unknown) => {
      site.log.warn({ err }, 'The Lightning node could not settle a withdrawal');
      throw nodeUnavailable('it is not known whether this was paid. Its sats stay reserved');
    });
    return { withdrawal: presentWithdrawal(await findWithdrawal(site, params.id)) };
  },

  async 'PUT /api/admin/withdrawals/paused'({ site, viewer, body }) {
    if (body.paused) {
      await site.db.transaction(async (tx) => {
        await pauseWithdrawals(tx, `${viewer.username} paused them`);
        await recordAction(tx, viewer, 'Paused withdrawals');
      });
    } else await resumeWithdrawals(site, viewer, body.acceptRisk);
    return { paused: await whyPaused(site.db.reader()) };
  },

  'POST /api/admin/fees/withdraw': (call) => withdraw(call, OPERATOR),

  'POST /api/admin/fees/preview': (call) => preview(call, OPERATOR),
};
