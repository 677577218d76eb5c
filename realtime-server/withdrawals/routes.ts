import type { Request } from 'express';
import { z } from 'zod';
import { encodeLnurl } from '#domain/money/lnurl.ts';
import { forbidden, notFound } from '#domain/problem.ts';
import { label } from '#domain/protocol/fields.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { operatorRoutes, withdrawalRoutes } from '#domain/protocol/withdrawals.ts';
import { OPERATOR, userAccount } from '../ledger/accounts.ts';
import { nodeUnavailable } from '../lightning/node.ts';
import { PracticeNode } from '../lightning/practice/practice-node.ts';
import type { Handlers } from '../platform/http/handlers.ts';
import { siteAddress } from '../platform/http/origin.ts';
import type { Site } from '../platform/site.ts';
import { Withdrawal } from './entities.ts';
import { openLink, readLink, redeemLink } from './links.ts';
import { pauseWithdrawals, resumeWithdrawals, whyPaused } from './pause.ts';
import { savePayoutAddress } from './payout-address.ts';
import { pendingWithdrawals, presentWithdrawal } from './queries.ts';
import { requestWithdrawal } from './request.ts';
import { advanceWithdrawal } from './send.ts';

const KEY_HEADER = 'Idempotency-Key';
const keyHeader = z.object({ [KEY_HEADER]: label(255).optional() });

const idempotencyKeyOf = (request: Request) =>
  parse(keyHeader, { [KEY_HEADER]: request.get(KEY_HEADER) })[KEY_HEADER] ?? null;

async function findWithdrawal({ db }: Site, id: string) {
  const withdrawal = await db.reader().em.findOne(Withdrawal, id);
  if (!withdrawal) throw notFound('Withdrawal');
  return withdrawal;
}

export const withdrawalHandlers: Handlers<typeof withdrawalRoutes> = {
  async 'POST /api/withdrawals'({ site, viewer, body, request }) {
    const payer = {
      userId: viewer.id,
      account: userAccount(viewer.id),
      idempotencyKey: idempotencyKeyOf(request),
    };
    return { withdrawal: presentWithdrawal(await requestWithdrawal(site, payer, body)) };
  },

  async 'GET /api/withdrawals/:id'({ site, viewer, params }) {
    const withdrawal = await findWithdrawal(site, params.id);
    if (withdrawal.userId !== viewer.id) throw forbidden('This withdrawal is not yours');
    return { withdrawal: presentWithdrawal(withdrawal) };
  },

  async 'POST /api/withdrawals/link'({ site, viewer, request }) {
    const { k1, maxSats, expiresAt } = await openLink(site.db.reader(), viewer);
    const lnurl = encodeLnurl(`${siteAddress(request, site.settings)}/api/lnurl/withdraw?k1=${k1}`);
    return { lnurl, maxAmount: maxSats, expiresAt: expiresAt.toISOString() };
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

  'PUT /api/wallet/payout-address': async (call) => ({
    user: await savePayoutAddress(call, call.body),
  }),

  async 'POST /api/practice/invoice'({ site, body }) {
    if (!(site.node instanceof PracticeNode)) throw notFound('Route');
    return { invoice: site.node.wallet.invoice(body.amount) };
  },
};

export const operatorHandlers: Handlers<typeof operatorRoutes> = {
  'GET /api/admin/withdrawals': ({ site, query }) => pendingWithdrawals(site.db.reader(), query),

  async 'POST /api/admin/withdrawals/:id/check'({ site, params }) {
    await advanceWithdrawal(site, await findWithdrawal(site, params.id)).catch((err: unknown) => {
      site.log.warn({ err }, 'The Lightning node could not settle a withdrawal');
      throw nodeUnavailable();
    });
    return { withdrawal: presentWithdrawal(await findWithdrawal(site, params.id)) };
  },

  async 'PUT /api/admin/withdrawals/paused'({ site, viewer, body }) {
    await (body.paused
      ? pauseWithdrawals(site, `${viewer.username} paused them`)
      : resumeWithdrawals(site));
    return { paused: await whyPaused(site.db.reader()) };
  },

  async 'POST /api/admin/fees/withdraw'({ site, viewer, body, request }) {
    const payer = {
      userId: viewer.id,
      account: OPERATOR,
      idempotencyKey: idempotencyKeyOf(request),
    } as const;
    return { withdrawal: presentWithdrawal(await requestWithdrawal(site, payer, body)) };
  },
};
