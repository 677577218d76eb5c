import type { staffRoutes } from '#domain/protocol/staff.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { poolWithRight } from '../records/access.ts';
import type { PoolsSite } from '../site.ts';
import { inviteToStaff, joinStaff, leaveStaff, presentStaff } from './commands.ts';

export const staffHandlers: Handlers<typeof staffRoutes, PoolsSite> = {
  'GET /api/pools/:id/staff': async ({ site, viewer, params }) =>
    presentStaff(await poolWithRight(site.db.reader(), params.id, viewer, 'name_staff')),

  async 'POST /api/pools/:id/staff'({ site, viewer, params, body }) {
    await site.limits.spend('staffInvitations', viewer.id);
    return presentStaff(
      await site.db.transaction((tx) => inviteToStaff(tx, params.id, viewer, body.username)),
    );
  },

  async 'POST /api/pools/:id/staff/accept'({ site, viewer, params }) {
    await site.db.transaction((tx) => joinStaff(tx, params.id, viewer));
    return {};
  },

  async 'DELETE /api/pools/:id/staff/:memberId'({ site, viewer, params }) {
    await site.db.transaction((tx) => leaveStaff(tx, params.id, viewer, params.memberId));
    return {};
  },
};
