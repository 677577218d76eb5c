import { may } from '#domain/pools/policy.ts';
import type { Snapshot } from '#domain/protocol/streams.ts';
import type { Topic } from '#server/platform/streams/topic.ts';
import { memberPool } from '#server/pools/records/access.ts';
import { readLog } from '#server/pools/records/log.ts';
import { Pool } from '#server/pools/records/pool.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { readChat } from './chat/queries.ts';

export const membersTopic = ({ db }: PoolsSite): Topic<Snapshot<'members'>> => ({
  async authorize(id, viewer) {
    await memberPool(db.reader(), id, viewer);
  },

  hint: {
    event: 'progress:changed',
    async audience(id) {
      const pool = await db.reader().em.findOneOrFail(Pool, id);
      return (viewer) => may(viewer, 'see_progress', pool);
    },
  },

  async read(view, id) {
    const { lockedThrough } = await view.em.findOneOrFail(Pool, id);
    const log = await readLog(view, id, { limit: 50 });
    const chat = await readChat(view, id, { limit: 50 });
    return { ...log, chat, lockedThrough: lockedThrough?.toISOString() ?? null };
  },
});
