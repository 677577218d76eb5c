import { forbidden, signInRequired } from '#domain/problem.ts';
import type { Snapshot } from '#domain/protocol/streams.ts';
import { recentPayments } from './money/payments/queries.ts';
import { usableLinkOf } from './money/withdrawals/links.ts';
import { recentWithdrawals } from './money/withdrawals/queries.ts';
import { presentUser } from './people/accounts/present.ts';
import { listNotifications } from './people/notifications/notify.ts';
import type { Topic } from './platform/streams/topic.ts';
import type { SheetVersion } from './pools/picks/sheet.ts';
import { entriesOfUser } from './pools/records/entrants.ts';
import type { PoolsSite } from './pools/site.ts';

export const userTopic = (site: PoolsSite): Topic<Snapshot<'user'>, SheetVersion> => ({
  async authorize(userId, viewer) {
    if (!viewer) throw signInRequired();
    if (viewer.id !== userId) throw forbidden('You can only follow your own account');
  },

  async read(db, userId) {
    const entries = await entriesOfUser(db, userId);
    return {
      user: await presentUser(site, userId, db),
      notifications: (await listNotifications(db, userId, { limit: 100 })).notifications,
      entries,
      poolIds: [...new Set(entries.map(({ poolId }) => poolId))],
      withdrawals: await recentWithdrawals(db, userId),
      withdrawLink: await usableLinkOf(db, userId),
      payments: await recentPayments(db, userId),
    };
  },

  async complete(_userId, _event, saved) {
    const data = await site.sheets.sheetAt(saved);
    return data && { data };
  },
});
