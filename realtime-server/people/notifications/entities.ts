import { defineEntity, p } from '@mikro-orm/core';
import type { NotificationType } from '#domain/protocol/notifications.ts';
import {
  type Entity,
  messageTimes,
  reference,
  referenceByName,
  type Row,
  serial,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import { User } from '../accounts/entities.ts';

export const noticeColumns = {
  type: p.text().$type<NotificationType>(),
  title: p.text(),
  message: p.text(),
  /** Says when the matter ends. It is kept out of the message so that any zone can show it. */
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
      poolId: referenceByName('Pool', 'poolId').nullable().deleteRule('no action'),
      ...noticeColumns,
      times: messageTimes(),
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

export type Notification = Row<Entity<typeof Notification>>;
