import type { chatRoutes } from '#domain/protocol/chat.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { memberPool } from '#server/pools/records/access.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { deleteMessage, mute, postMessage, unmute } from './commands.ts';
import { readChat } from './queries.ts';

export const chatHandlers: Handlers<typeof chatRoutes, PoolsSite> = {
  'GET /api/pools/:id/chat': ({ site, viewer, params, query }) =>
    site.db.snapshot(async (db) =>
      readChat(db, (await memberPool(db, params.id, viewer)).id, query),
    ),

  async 'POST /api/pools/:id/chat'({ site, viewer, params, body }) {
    await site.limits.spend('chatMessages', viewer.id);
    if (body.announcement) await site.limits.spend('announcements', `${viewer.id} ${params.id}`);
    return {
      chatMessage: await site.db.transaction((tx) => postMessage(tx, params.id, viewer, body)),
    };
  },

  async 'DELETE /api/pools/:id/chat/:messageId'({ site, viewer, params }) {
    await site.db.transaction((tx) => deleteMessage(tx, params.id, viewer, params.messageId));
    return {};
  },

  async 'PUT /api/pools/:id/chat/mutes/:memberId'({ site, viewer, params }) {
    await site.db.transaction((tx) => mute(tx, params.id, viewer, params.memberId));
    return {};
  },

  async 'DELETE /api/pools/:id/chat/mutes/:memberId'({ site, viewer, params }) {
    await site.db.transaction((tx) => unmute(tx, params.id, viewer, params.memberId));
    return {};
  },
};
