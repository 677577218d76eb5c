import { forbidden, signInRequired } from '#domain/problem.ts';
import type { Snapshot } from '#domain/protocol/streams.ts';
import { recentPayments } from './money/payments/queries.ts';
import { openLinkOf } from './money/withdrawals/open-links.ts';
import { recentWithdrawals } from './money/withdrawals/queries.ts';
import { presentUser } from './people/accounts/present.ts';
import { listNotifications } from './people/notifications/queries.ts';
import type { Site } from './platform/site.ts';
import type { Topic } from './platform/streams/topic.ts';
import { entriesOfUser } from './pools/records/entrants.ts';

export const userTopic = (site: Site): Topic<Snapshot<'user'>> => ({
  async authorize(userId, viewer) {
    if (!viewer) throw signInRequired();
    if (viewer.id !== userId) throw forbidden('You can only follow your own account');
  },

  async read(db, userId) {
    const entries = await entriesOfUser(db, userId);
    return {
      user: await presentUser(db, userId),
      notifications: (await listNotifications(db, userId, { limit: 100 })).notifications,
      entries,
      poolIds: [...new Set(entries.map(({ poolId }) => poolId))],
      withdrawals: await recentWithdrawals(db, userId),
      withdrawLink: await openLinkOf(db, userId),
      payments: await recentPayments(db, userId),
    };
  },

  async complete(userId, { subject }) {
    const data = await site.sheets.sheetOfEvent(userId, subject);
    return data && { data };
  },
});
