import { deliverQueuedNotices } from './people/notifications/crowds.ts';
import { refreshNeeds } from './operator/console/needs.ts';
import { sweepMail } from './people/mail/deliver.ts';
import { compareWithNode, recheckLostTime } from './money/unbooked/compare.ts';
import { sweepRechecks } from './money/rechecks.ts';
import { serveBackupRequests } from './operator/backup/while-running.ts';
import { inspectFunds } from './money/inspect-funds.ts';
import { MINUTE } from '#domain/time/display.ts';
import { sweepPushes } from './community/reminders/push/deliver.ts';
import { sweepReminders } from './community/reminders/sweep.ts';
import { sweepPayments } from './money/payments/watch.ts';
import { sweepPayouts } from './money/withdrawals/payouts.ts';
import { sweepWithdrawals } from './money/withdrawals/send.ts';
import { deleteExpiredRows } from './operator/housekeeping.ts';
import type { Sweep } from './platform/sweeps.ts';
import { sweepFixtureNews } from './pools/fixtures/follow.ts';
import { sweepPools } from './pools/lifecycle/sweep.ts';
import { hintAfterSaves } from './pools/picks/save-hints.ts';
import { deliverBroadcasts } from './pools/records/deliver-broadcasts.ts';
import type { PoolsSite } from './pools/site.ts';
import { wordRecaps } from './pools/standings/recap.ts';
import { pollFeed } from './sports/feed/poll.ts';

/** Lists every sweep, and how often it runs when `Tx.wakeSweep` does not start it sooner. */
export const timedWork = (
  site: PoolsSite,
  { feedPace, ownUrl }: { feedPace: number; ownUrl: string },
): Record<string, Sweep> => ({
  feed: { everyMs: feedPace / 6, run: () => pollFeed(site, feedPace) },
  fixtures: { everyMs: 5000, run: () => sweepFixtureNews(site) },
  pools: { everyMs: 1000, run: () => sweepPools(site) },
  payments: { everyMs: 1000, run: () => sweepPayments(site) },
  payouts: { everyMs: 1000, run: () => sweepPayouts(site) },
  withdrawals: { everyMs: 1000, run: () => sweepWithdrawals(site) },
  broadcasts: {
    everyMs: 5000,
    run: () =>
      deliverBroadcasts(site, (poolId, week) =>
        wordRecaps(site, poolId, week).catch((err: unknown) => {
          // The notice goes out without its recap, so that it holds up no other.
          site.log.error({ err, poolId }, 'A recap could not be made');
          return undefined;
        }),
      ),
  },
  notices: { everyMs: 5000, run: () => deliverQueuedNotices(site) },
  reminders: { everyMs: 15_000, run: () => sweepReminders(site) },
  pushes: { everyMs: 15_000, run: () => sweepPushes(site) },
  hints: { everyMs: 2000, run: hintAfterSaves(site.db) },
  rechecks: { everyMs: 5000, run: () => sweepRechecks(site) },
  unbooked: { everyMs: MINUTE, run: () => compareWithNode(site) },
  lostTime: { everyMs: 10 * MINUTE, run: () => recheckLostTime(site) },
  mail: { everyMs: 15_000, run: () => sweepMail(site, ownUrl) },
  needs: { everyMs: 3000, run: () => refreshNeeds(site) },
  backups: { everyMs: 1000, run: () => serveBackupRequests(site) },
  audit: { everyMs: 5 * MINUTE, run: () => inspectFunds(site) },
  housekeeping: { everyMs: 15 * MINUTE, run: () => deleteExpiredRows(site) },
});
