import { readFact } from '#server/platform/site-facts.ts';
import { INVITE_FACT } from '#server/platform/site-rules.ts';
import { refreshNeeds } from './needs.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { invalid } from '#domain/problem.ts';
import { User } from '#server/people/accounts/entities.ts';
import { siteAddress } from '#server/platform/http/origin.ts';
import { readAdminLog } from './log.ts';
import { statementOf } from '#server/money/ledger/queries.ts';
import { Tx } from '#server/platform/database/database.ts';
import { adjustBalance } from '#server/money/ledger/adjust.ts';
import { asProvenSpender, type Proof } from '#server/people/accounts/proof.ts';
import { consoleRoutes } from '#domain/protocol/console.ts';
import { findPerson, searchPeople } from './people.ts';
import { userAccount } from '#server/money/ledger/accounts.ts';
import {
  approveCreator,
  newPasswordAndHash,
  resetPassword,
  setRole,
  setSuspension,
} from './accounts.ts';
import type { Caller, Handlers } from '#server/platform/http/handlers.ts';
import { changeSite, readEditableSite, replaceSiteInvite } from './site.ts';
import { listMyPools } from '#server/pools/records/lists.ts';

type PersonCall = Caller<PoolsSite> & { params: { id: string } };

/** Changes one person, and answers with them as they then are. With `proof`, protection applies. */
async function changePerson(call: PersonCall, change: (tx: Tx) => Promise<unknown>, proof?: Proof) {
  const { db } = call.site;
  await findPerson(db.reader(), call.params.id);
  await (proof ? asProvenSpender(call, proof, change) : db.transaction(change));
  return { user: await findPerson(db.reader(), call.params.id) };
}

async function presentSettings({ site, request }: Caller) {
  const db = site.db.reader();
  const settings = await readEditableSite(db);
  const code = settings.registration === 'invite' && (await readFact(db, INVITE_FACT));
  return {
    settings,
    inviteUrl: code ? `${siteAddress(request, site.settings)}/auth?invite=${code}` : null,
  };
}

export const consoleHandlers: Handlers<typeof consoleRoutes, PoolsSite> = {
  'GET /api/admin/needs': ({ site }) => refreshNeeds(site),

  'GET /api/admin/users': ({ site, query }) => searchPeople(site.db.reader(), query),

  'GET /api/admin/users/:id': async ({ site, params }) => ({
    user: await findPerson(site.db.reader(), params.id),
  }),

  async 'GET /api/admin/users/:id/statement'({ site, params, query }) {
    const { id } = await findPerson(site.db.reader(), params.id);
    return statementOf(site.db.reader(), site.shop, userAccount(id), query);
  },

  async 'GET /api/admin/users/:id/pools'({ site, params, query }) {
    const { id } = await findPerson(site.db.reader(), params.id);
    return listMyPools(site.db.reader(), id, query);
  },

  'PUT /api/admin/users/:id/suspended'(call) {
    const { viewer, params, body } = call;
    const reason = (body.suspended && body.reason) || null;
    if (body.suspended && !reason) throw invalid('reason', 'Give a reason. The player will see it');
    return changePerson(call, (tx) => setSuspension(tx, viewer, params.id, reason));
  },

  'PUT /api/admin/users/:id/role'(call) {
    const { viewer, params, body } = call;
    return changePerson(call, (tx) => setRole(tx, viewer, params.id, body.isAdmin), body);
  },

  'PUT /api/admin/users/:id/may-create-pools'(call) {
    const { viewer, params, body } = call;
    return changePerson(call, (tx) => approveCreator(tx, viewer, params.id, body.mayCreatePools));
  },

  'POST /api/admin/users/:id/adjustments'(call) {
    const { viewer, params, body } = call;
    const adjust = async (tx: Tx) =>
      adjustBalance(
        tx,
        viewer,
        await tx.em.findOneOrFail(User, params.id),
        body.amount,
        body.reason,
      );
    return changePerson(call, adjust, body);
  },

  async 'POST /api/admin/users/:id/password-reset'(call) {
    const { id } = await findPerson(call.site.db.reader(), call.params.id);
    const { password, hash } = await newPasswordAndHash();
    const effects = await asProvenSpender(call, call.body, (tx) =>
      resetPassword(tx, call.viewer, id, hash),
    );
    return { password, effects };
  },

  'GET /api/admin/site': presentSettings,

  async 'PUT /api/admin/site'(call) {
    await call.site.db.transaction((tx) => changeSite(tx, call.viewer, call.body));
    return presentSettings(call);
  },

  async 'POST /api/admin/site/invite'(call) {
    await call.site.db.transaction(replaceSiteInvite);
    return presentSettings(call);
  },

  'GET /api/admin/log': ({ site, query }) => readAdminLog(site.db.reader(), query),
};
