import { queueMails } from '../mail/queue.ts';
import type { PageQuery } from '#domain/protocol/fields.ts';
import type { NotificationType, NotificationView } from '#domain/protocol/notifications.ts';
import { presentTimed, separateTimes } from '#domain/time/timed-text.ts';
import type { Db, Gathering, Tx } from '#server/platform/database/database.ts';
import { hotSql, json, sql } from '#server/platform/database/sql.ts';
import { newestFirst, pageOf, upperBoundOf } from '#server/platform/http/paging.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import { Notification } from './entities.ts';

export interface Notice {
  type: NotificationType;
  title: string;
  message: string;
  poolId?: string | null;
  thread?: string | null;
  until?: Date | null;
}

type Addressed = Notice & { userId: string };

const GATHERED_UP_TO = 20;

const FEW_NOTICES: Gathering<Addressed> = {
  table: 'notifications',
  write(tx, notices) {
    // Of two on the same thread to the same person, only the later is kept.
    const keyOf = ({ userId, thread }: Addressed, at: number) =>
      thread ? `${userId} ${thread}` : at;
    const lastAt = new Map(notices.map((notice, at) => [keyOf(notice, at), at]));
    return store(
      tx,
      notices.filter((notice, at) => lastAt.get(keyOf(notice, at)) === at),
    );
  },
};

/** Puts each notice in its user's bell. No two of them may share both a user and a thread. */
export async function notify(tx: Tx, notices: readonly Addressed[]) {
  if (notices.length > GATHERED_UP_TO) await store(tx, notices);
  else for (const notice of notices) tx.gather(FEW_NOTICES, notice);
}

async function store(tx: Tx, notices: readonly Addressed[]) {
  const stored = notices.map((notice) => Object.assign({}, notice, separateTimes(notice.message)));
  const written = await tx.rows<Notification>(hotSql`
    insert into notifications
      (user_id, pool_id, type, title, message, times, thread, until, created_at)
    select "userId", "poolId", type, title, message, times, thread, until, ${tx.now()}
    from rows from (jsonb_to_recordset(${json(stored)})
      as ("userId" uuid, "poolId" uuid, type text, title text, message text, times jsonb,
        thread text, until timestamptz)) with ordinality
    order by "userId", ordinality
    on conflict (user_id, thread) where not read do update
    set title = excluded.title, message = excluded.message, times = excluded.times,
      until = excluded.until, position = excluded.position, created_at = excluded.created_at
    where (notifications.message, notifications.times)
      is distinct from (excluded.message, excluded.times)
    returning *`);
  for (const row of written)
    publish(tx, `user:${row.userId}`, 'notification:created', presentNotification(row));
}

export const notifyUser = (tx: Tx, userId: string, notice: Notice) =>
  notify(tx, [{ ...notice, userId }]);

/** An intruder can clear the bell, so a change to an account is mailed as well. */
export async function notifySecurity(tx: Tx, userId: string, notice: Notice) {
  await notifyUser(tx, userId, notice);
  await queueMails(tx, [
    { userId, kind: 'security', subject: notice.title, message: notice.message, path: '/settings' },
  ]);
}

export function notifyEach(tx: Tx, userIds: readonly string[], notice: Notice) {
  const notices = [...new Set(userIds)].map((userId) => ({ ...notice, userId }));
  return notify(tx, notices);
}

export async function notifyAdmins(tx: Tx, notice: Notice) {
  tx.wakeSweep('needs');
  await notifyEach(tx, await adminIds(tx), notice);
}

export async function adminIds(db: Db) {
  const admins = await db.rows<{ id: string }>(sql`select id from users where is_admin`);
  return admins.map(({ id }) => id);
}

export const presentNotification = (notification: Notification): NotificationView => ({
  id: notification.id,
  userId: notification.userId,
  poolId: notification.poolId,
  type: notification.type,
  title: notification.title,
  ...presentTimed(notification),
  until: notification.until?.toISOString() ?? null,
  read: notification.read,
  createdAt: notification.createdAt.toISOString(),
});

export async function listNotifications(db: Db, userId: string, { limit, cursor }: PageQuery) {
  const older = { userId, position: { $lt: upperBoundOf(cursor) } };
  const rows = await db.em.find(Notification, older, newestFirst(limit + 1));
  const { items, nextCursor } = pageOf(rows, limit, ({ position }) => position);
  return { notifications: items.map(presentNotification), nextCursor };
}
