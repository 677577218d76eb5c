import { forbidden, signInRequired } from '#domain/problem.ts';
import type { Snapshot } from '#domain/protocol/streams.ts';
import { listNotifications } from './people/notifications/queries.ts';
import { recentPayments } from './money/payments/queries.ts';
import { enteredPoolIds } from './pools/records/entrants.ts';
import type { Site } from './platform/site.ts';
import type { Topic } from './platform/streams/topic.ts';
import { openLinkOf } from './money/withdrawals/open-links.ts';
import { recentWithdrawals } from './money/withdrawals/queries.ts';
import { presentUser } from './people/accounts/present.ts';

export const userTopic = (site: Site): Topic<Snapshot<'user'>> => ({
  async authorize(userId, viewer) {
    if (!viewer) throw signInRequired();
    if (viewer.id !== userId) throw forbidden('You can only follow your own account');
  },

  read: async (db, userId) => ({
    user: await presentUser(db, userId),
    notifications: (await listNotifications(db, userId, { limit: 100 })).notifications,
    poolIds: await enteredPoolIds(db, userId),
    withdrawals: await recentWithdrawals(db, userId),
    withdrawLink: await openLinkOf(db, userId),
    payments: await recentPayments(db, userId),
  }),

  async complete(userId, { subject }) {
    const data = await site.sheets.sheetOfEvent(userId, subject);
    return data && { data };
  },
});
