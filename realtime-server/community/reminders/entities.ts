import { defineEntity, p } from '@mikro-orm/core';
import type { LeadTime } from '#domain/pools/reminders.ts';
import { User, UserSession } from '#server/people/accounts/entities.ts';
import {
  type Entity,
  reference,
  serialKey,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import { Pool } from '#server/pools/records/pool.ts';

/** A round records how far the sweep has got through a pool's entrants. */
export const ReminderRound = withDefaults(
  defineEntity({
    name: 'ReminderRound',
    tableName: 'reminder_rounds',
    properties: {
      id: uuidKey(),
      poolId: reference(Pool, 'poolId'),
      /** The pool is looked at again at this time, or once it is past this version. */
      dueAt: p.datetime().nullable(),
      poolVersion: p.integer().nullable(),
      /** While this digest of the locks that are due is unchanged, no entrant is read twice. */
      digest: p.text().nullable(),
      /** The round goes on with the user after this one. It is null once the round is over. */
      afterUser: p.uuid().nullable(),
    },
    uniques: [{ properties: ['poolId'] }],
  }),
);

export type ReminderRound = Entity<typeof ReminderRound>;

/** Each person's last reminder of each kind is kept, so that it is not sent twice. */
const SentReminder = defineEntity({
  name: 'SentReminder',
  tableName: 'sent_reminders',
  properties: {
    id: serialKey(),
    poolId: reference(Pool, 'poolId'),
    userId: reference(User, 'userId'),
    lead: p.text().$type<LeadTime>(),
    slot: p.text(),
    locksAt: p.datetime(),
  },
  uniques: [{ properties: ['poolId', 'userId', 'lead'] }],
});

/** A pool's nudges are kept, so that its commissioners together cannot send too many. */
export const SentNudge = defineEntity({
  name: 'SentNudge',
  tableName: 'sent_nudges',
  properties: {
    id: serialKey(),
    poolId: reference(Pool, 'poolId').index(),
    week: p.text(),
    sentAt: p.datetime(),
  },
});

export const PushSubscription = defineEntity({
  name: 'PushSubscription',
  tableName: 'push_subscriptions',
  properties: {
    id: serialKey(),
    sessionId: reference(UserSession, 'sessionId').deleteRule('cascade'),
    endpoint: p.text(),
    p256dh: p.text(),
    auth: p.text(),
  },
  uniques: [{ properties: ['sessionId'] }, { properties: ['endpoint'] }],
});

/** A reminder waits here until one browser's push service has accepted it. */
export const PendingPush = defineEntity({
  name: 'PendingPush',
  tableName: 'pending_pushes',
  properties: {
    id: serialKey(),
    subscriptionId: reference(PushSubscription, 'subscriptionId').deleteRule('cascade').index(),
    poolId: reference(Pool, 'poolId'),
    title: p.text(),
    message: p.text(),
    staleAt: p.datetime(),
    dueAt: p.datetime().index(),
    attempts: p.integer().default(0),
  },
});

export const REMINDER_ENTITIES = [
  ReminderRound,
  SentReminder,
  SentNudge,
  PushSubscription,
  PendingPush,
];
