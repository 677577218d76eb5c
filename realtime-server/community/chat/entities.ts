import { defineEntity, p } from '@mikro-orm/core';
import { User } from '#server/people/accounts/entities.ts';
import { reference, serial, uuidKey } from '#server/platform/database/columns.ts';
import { Pool } from '#server/pools/records/pool.ts';

export const ChatMessage = defineEntity({
  name: 'ChatMessage',
  tableName: 'chat_messages',
  properties: {
    id: uuidKey(),
    position: serial(),
    poolId: reference(Pool, 'poolId'),
    userId: reference(User, 'userId'),
    text: p.text(),
    announcement: p.boolean(),
    createdAt: p.datetime(),
  },
  indexes: [
    { properties: ['poolId', 'position'] },
    {
      name: 'chat_announcements',
      expression:
        'create index chat_announcements on chat_messages (pool_id, position) where announcement',
    },
  ],
});

/** A mute belongs to the user, so leaving and joining again does not lift it. */
export const ChatMute = defineEntity({
  name: 'ChatMute',
  tableName: 'chat_mutes',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    userId: reference(User, 'userId'),
  },
  uniques: [{ properties: ['poolId', 'userId'] }],
});
