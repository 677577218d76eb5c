import { notFound } from '#domain/problem.ts';
import type { reminderRoutes } from '#domain/protocol/reminders.ts';
import { CalendarFeed } from '#server/people/accounts/entities.ts';
import {
  calendarSecretOf,
  newCalendarSecret,
  removeCalendar,
} from '#server/people/accounts/ways-in.ts';
import type { Call, Handlers } from '#server/platform/http/handlers.ts';
import { siteAddress } from '#server/platform/http/origin.ts';
import { readRecord } from '#server/pools/prizes/record.ts';
import { listMyPools } from '#server/pools/records/lists.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { writeCalendar } from './calendar.ts';
import { PushSubscription } from './entities.ts';
import { nextNudge, nudge } from './nudge.ts';
import { pushKeys, subscribe } from './push/subscribe.ts';
import { poolsOwed, readUnpicked } from './unpicked.ts';

const calendarUrl = ({ site, request }: Pick<Call, 'site' | 'request'>, secret: string) =>
  `${siteAddress(request, site.settings)}/api/calendars/${secret}/deadlines.ics`;

export const reminderHandlers: Handlers<typeof reminderRoutes, PoolsSite> = {
  'GET /api/my-pools': ({ site, viewer, query }) =>
    site.db.snapshot(async (db) => {
      const owed = query.first ? await poolsOwed(db, site.loadedPools, viewer) : [];
      const limit = Math.max(query.limit, query.cursor ? 0 : owed.length);
      return listMyPools(db, viewer.id, { ...query, limit }, owed);
    }),

  'GET /api/my-record': ({ site, viewer }) => site.db.snapshot((db) => readRecord(db, viewer.id)),

  'GET /api/pools/:id/unpicked': ({ site, viewer, params, query }) =>
    site.db.snapshot((db) => readUnpicked(db, site.loadedPools, params.id, viewer, query.entryId)),

  async 'GET /api/pools/:id/nudge'({ site, viewer, params }) {
    const { open, refusal } = await site.db.snapshot((db) => nextNudge(db, params.id, viewer));
    const nextAt = refusal?.nextAt?.toISOString() ?? null;
    return { week: open?.[0].week ?? null, reason: refusal?.reason ?? null, nextAt };
  },

  'POST /api/pools/:id/nudge': ({ site, viewer, params }) =>
    site.db.transaction((tx) => nudge(tx, params.id, viewer)),

  async 'GET /api/reminders'({ site, viewer, request }) {
    const db = site.db.reader();
    const subscription = await db.em.findOne(PushSubscription, { sessionId: viewer.sessionId });
    const secret = await calendarSecretOf(db, viewer.id);
    return {
      pushKey: (await pushKeys(site.db.writer())).publicKey,
      pushEndpoint: subscription?.endpoint ?? null,
      calendarUrl: secret && calendarUrl({ site, request }, secret),
    };
  },

  'PUT /api/reminders/push': ({ site, viewer, body }) =>
    site.db.transaction((tx) => subscribe(tx, viewer, body)),

  async 'DELETE /api/reminders/push'({ site, viewer }) {
    await site.db.writer().em.nativeDelete(PushSubscription, { sessionId: viewer.sessionId });
    return {};
  },

  async 'POST /api/reminders/calendar'({ site, viewer, request }) {
    const secret = await newCalendarSecret(site.db.writer(), viewer.id);
    return { calendarUrl: calendarUrl({ site, request }, secret) };
  },

  async 'DELETE /api/reminders/calendar'({ site, viewer }) {
    await removeCalendar(site.db.writer(), viewer.id);
    return {};
  },

  async 'GET /api/calendars/:secret/deadlines.ics'({ site, params, request }) {
    const db = site.db.reader();
    const feed = await db.em.findOne(CalendarFeed, { secret: params.secret });
    if (!feed) throw notFound('Calendar');
    await site.limits.spend('calendarReads', feed.userId);
    return { text: await writeCalendar(db, feed.userId, siteAddress(request, site.settings)) };
  },
};
