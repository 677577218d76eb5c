import type { Request } from 'express';
import { forbidden } from '#domain/problem.ts';
import type { inviteRoutes } from '#domain/protocol/invites.ts';
import { cancelInvoices } from '#server/money/payments/cancel-invoices.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { CallOf, Handlers } from '#server/platform/http/handlers.ts';
import { siteAddress } from '#server/platform/http/origin.ts';
import type { Viewer } from '#server/platform/site.ts';
import { recheckAccess } from '#server/platform/streams/outbox.ts';
import { poolWithRight } from '#server/pools/records/access.ts';
import {
  admitGuests,
  Guest,
  guestStatus,
  invitedPool,
  newInviteCode,
} from '#server/pools/records/guests.ts';
import { lockPoolRow } from '#server/pools/records/locks.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import { presentPool } from '#server/pools/records/present.ts';
import type { PoolsSite } from '#server/pools/site.ts';

function presentInvite({ inviteCode: code }: Pool, { settings }: PoolsSite, request: Request) {
  return {
    invite: code ? { code, url: `${siteAddress(request, settings)}/invite/${code}` } : null,
  };
}

/** Withdrawing an invite shuts out its guests, but those who took a seat keep it. */
async function replaceInvite(tx: Tx, poolId: string, viewer: Viewer, code: string | null) {
  await lockPoolRow(tx, poolId);
  const pool = await poolWithRight(tx, poolId, viewer, 'invite');
  const revoked = pool.inviteCode !== null;
  pool.inviteCode = code;
  if (revoked && pool.visibility === 'private') {
    await tx.em.nativeDelete(Guest, { poolId, barred: false });
    await cancelInvoices(tx, poolId, 'The invite was withdrawn', ['entry_fee']);
    recheckAccess(tx, `pool:${poolId}`);
  }
  return pool;
}

type Change = CallOf<typeof inviteRoutes, `${'POST' | 'DELETE'} /api/pools/:id/invite`, PoolsSite>;

const replaceWith =
  (code: () => string | null) =>
  async ({ site, viewer, params, request }: Change) => {
    const pool = await site.db.transaction((tx) => replaceInvite(tx, params.id, viewer, code()));
    return presentInvite(pool, site, request);
  };

export const inviteHandlers: Handlers<typeof inviteRoutes, PoolsSite> = {
  async 'GET /api/pools/:id/invite'({ site, viewer, params, request }) {
    const pool = await poolWithRight(site.db.reader(), params.id, viewer, 'invite');
    return presentInvite(pool, site, request);
  },
  'POST /api/pools/:id/invite': replaceWith(newInviteCode),
  'DELETE /api/pools/:id/invite': replaceWith(() => null),

  'GET /api/invites/:code': async ({ site, params }) => ({
    pool: presentPool(await invitedPool(site.db.reader(), params.code), site.clock.now()),
  }),

  'POST /api/invites/:code': ({ site, viewer, params }) =>
    site.db.transaction(async (tx) => {
      await lockPoolRow(tx, (await invitedPool(tx, params.code)).id);
      // The invite may have been revoked while this waited for the lock, so it is read again.
      const pool = await invitedPool(tx, params.code);
      if ((await guestStatus(tx, pool.id, viewer.id)) === 'barred')
        throw forbidden('You were removed from this pool');
      await admitGuests(tx, pool.id, [viewer.id]);
      return { pool: presentPool(pool, tx.now()) };
    }),
};
