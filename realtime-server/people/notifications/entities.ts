import { defineEntity, p } from '@mikro-orm/core';
import type { NotificationType } from '#domain/protocol/notifications.ts';
import {
  type Entity,
  messageTimes,
  type Row,
  withDefaults,
} from '#server/platform/database/columns.ts';
import { userHistoryColumns } from '../accounts/entities.ts';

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
      ...userHistoryColumns(),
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
