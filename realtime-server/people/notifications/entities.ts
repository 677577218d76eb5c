import { defineEntity, p, type InferEntity } from '@mikro-orm/core';
import type { NotificationType } from '#domain/protocol/notifications.ts';
import { User } from '../accounts/entities.ts';
import {
  reference,
  serial,
  serialKey,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import { Pool } from '#server/pools/records/pool.ts';

const notice = {
  type: p.text().$type<NotificationType>(),
  title: p.text(),
  message: p.text(),
  /** When what it tells of ends, kept out of the message so that any zone can show it. */
  until: p.datetime().nullable(),
  /** A user has at most one unread notification on a thread; a newer one takes its place. */
  thread: p.text().nullable(),
};

export const Notification = withDefaults(
  defineEntity({
    name: 'Notification',
    tableName: 'notifications',
    properties: {
      id: uuidKey(),
      position: serial(),
      userId: reference(User, 'userId'),
      poolId: reference(Pool, 'poolId').nullable().deleteRule('no action'),
      ...notice,
      read: p.boolean().default(false),
      createdAt: p.datetime(),
    },
    indexes: [
      { properties: ['userId', 'position'] },
      {
        name: 'notifications_unread',
        expression:
          'create unique index notifications_unread on notifications (user_id, thread) where not read',
      },
    ],
  }),
);

export type Notification = InferEntity<typeof Notification>;

/** A notice that every entrant of a pool has yet to be given. */
export const Broadcast = defineEntity({
  name: 'Broadcast',
  tableName: 'broadcasts',
  properties: { id: serialKey(), poolId: reference(Pool, 'poolId'), ...notice },
});
