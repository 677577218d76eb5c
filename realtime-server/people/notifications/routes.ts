import { forbidden, notFound } from '#domain/problem.ts';
import type { notificationRoutes } from '#domain/protocol/notifications.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { Notification } from './entities.ts';
import { listNotifications } from './notify.ts';

async function markRead(tx: Tx, userId: string, id: string | null) {
  const unread = { userId, read: false, ...(id && { id }) };
  if (await tx.em.nativeUpdate(Notification, unread, { read: true })) {
    publish(tx, `user:${userId}`, 'notification:read', { id });
  }
  return {};
}

export const notificationHandlers: Handlers<typeof notificationRoutes> = {
  'GET /api/notifications/:userId': ({ site, viewer, query }) =>
    listNotifications(site.db.reader(), viewer.id, query),

  'PUT /api/notifications/read': ({ site, viewer }) =>
    site.db.transaction((tx) => markRead(tx, viewer.id, null)),

  'PUT /api/notifications/:id/read': ({ site, viewer, params }) =>
    site.db.transaction(async (tx) => {
      const notification = await tx.em.findOne(Notification, params.id);
      if (!notification) throw notFound('Notification');
      if (notification.userId !== viewer.id) throw forbidden('This notification is not yours');
      return markRead(tx, viewer.id, params.id);
    }),
};
