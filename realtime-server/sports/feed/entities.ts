import { defineEntity, p } from '@mikro-orm/core';

/** Each row says when any server last asked for one address of the feed, and how that went. */
export const FeedRequest = defineEntity({
  name: 'FeedRequest',
  tableName: 'feed_requests',
  properties: {
    path: p.text().primary(),
    askedAt: p.datetime(),
    readAt: p.datetime().nullable(),
    /** This counts failures in a row, and any reply that is understood resets it. */
    failures: p.integer().default(0),
    problem: p.text().nullable(),
  },
});
