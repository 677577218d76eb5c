import type { PageQuery } from '#domain/protocol/fields.ts';
import type { NotificationView } from '#domain/protocol/notifications.ts';
import { withTimes } from '#domain/time/timed-text.ts';
import type { Db } from '#server/platform/database/database.ts';
import { below, pageOf } from '#server/platform/http/paging.ts';
import { Notification } from './entities.ts';

export const presentNotification = (notification: Notification): NotificationView => ({
  id: notification.id,
  userId: notification.userId,
  poolId: notification.poolId,
  type: notification.type,
  title: notification.title,
  message: withTimes(notification),
  until: notification.until?.toISOString() ?? null,
  read: notification.read,
  createdAt: notification.createdAt.toISOString(),
});

export async function listNotifications(db: Db, userId: string, { limit, cursor }: PageQuery) {
  const rows = await db.em.find(
    Notification,
    { userId, position: { $lt: below(cursor) } },
    { orderBy: { position: 'desc' }, limit: limit + 1 },
  );
  const { items, nextCursor } = pageOf(rows, limit, ({ position }) => position);
  return { notifications: items.map(presentNotification), nextCursor };
}
