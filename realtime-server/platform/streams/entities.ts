import { defineEntity, p } from '@mikro-orm/core';

/** Each stream is numbered from its own row: a global serial commits out of order. */
export const StreamCounter = defineEntity({
  name: 'StreamCounter',
  tableName: 'stream_counters',
  properties: { stream: p.text().primary(), seq: p.bigint('number') },
});

export const OutboxEvent = defineEntity({
  name: 'OutboxEvent',
  tableName: 'outbox',
  properties: {
    stream: p.text().primary(),
    seq: p.bigint('number').primary(),
    event: p.text(),
    subject: p.text(),
    data: p.json<unknown>().nullable(),
    createdAt: p.datetime().index(),
  },
});
