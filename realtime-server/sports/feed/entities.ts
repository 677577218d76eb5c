import { defineEntity, p } from '@mikro-orm/core';

/** When one address of the feed was last asked for, by any server, and how that went. */
export const FeedRequest = defineEntity({
  name: 'FeedRequest',
  tableName: 'feed_requests',
  properties: {
    path: p.text().primary(),
    askedAt: p.datetime(),
    readAt: p.datetime().nullable(),
    /** In a row, and reset by any reply that is understood. */
    failures: p.integer().default(0),
    problem: p.text().nullable(),
  },
});
