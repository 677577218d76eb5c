import { MINUTE } from '#domain/time/display.ts';
import { ensureAdmin } from './accounts/first-admin.ts';
import { accountHandlers } from './accounts/routes.ts';
import { pruneSessions, Sessions } from './accounts/sessions.ts';
import { userTopic } from './accounts/user-topic.ts';
import { addBundledData } from './bundled-data.ts';
import { disputeHandlers } from './disputes/routes.ts';
import { ENTITIES } from './entities.ts';
import { entryHandlers } from './entries/routes.ts';
import { chatHandlers } from './chat/routes.ts';
import { exportHandlers } from './exports/routes.ts';
import { FEED_PACE, pollFeed } from './feed/poll.ts';
import { pruneFeedRequests } from './feed/requests.ts';
import { fileHandlers } from './files/routes.ts';
import { sweepFixtureNews } from './fixtures/follow.ts';
import { fixtureHandlers } from './fixtures/routes.ts';
import { linkPreview } from './invites/link-preview.ts';
import { inviteHandlers } from './invites/routes.ts';
import { ledgerHandlers } from './ledger/routes.ts';
import type { LightningNode } from './lightning/node.ts';
import { openNode } from './lightning/open-node.ts';
import { PracticeNode } from './lightning/practice/practice-node.ts';
import { MECHANIC_HANDLERS } from './mechanics/routes.ts';
import { startMetrics } from './metrics/metrics.ts';
import { deliverBroadcasts } from './notifications/broadcast.ts';
import { notificationHandlers } from './notifications/routes.ts';
import { sweepPayments, watchPayments } from './payments/reconcile.ts';
import { paymentHandlers } from './payments/routes.ts';
import { nudgeAfterSaves } from './picks/nudges.ts';
import { PlayCache } from './picks/play-cache.ts';
import { pickHandlers } from './picks/routes.ts';
import { SheetQueue } from './picks/sheet-queue.ts';
import { Background } from './platform/background.ts';
import { systemClock, type Clock } from './platform/clock.ts';
import { Database } from './platform/database/database.ts';
import { openDatabase } from './platform/database/open.ts';
import { sql } from './platform/database/sql.ts';
import { createApp } from './platform/http/app.ts';
import { listen } from './platform/http/listen.ts';
import { RateLimits } from './platform/http/rate-limits.ts';
import { createLog, type Logger } from './platform/log.ts';
import { guardedFetch, guardedPost, type OutboundOptions } from './platform/outbound.ts';
import { siteHandlers } from './platform/routes.ts';
import type { Settings } from './platform/settings.ts';
import type { Site } from './platform/site.ts';
import { startSweeps } from './platform/sweeps.ts';
import { withinTime } from './platform/within-time.ts';
import { poolHandlers } from './pools/routes.ts';
import { sweepPools } from './pools/sweep.ts';
import { lobbyTopic, membersTopic, poolTopic } from './pools/topics.ts';
import { sweepPushes } from './reminders/push/deliver.ts';
import { reminderHandlers } from './reminders/routes.ts';
import { sweepReminders } from './reminders/sweep.ts';
import { resultHandlers } from './results/routes.ts';
import { scheduleHandlers } from './schedules/routes.ts';
import { standingHandlers } from './standings/routes.ts';
import { cacheStandings } from './standings/standings.ts';
import { pruneOutbox } from './streams/outbox.ts';
import { listenForSignals } from './streams/signals.ts';
import { serveStreams } from './streams/sockets.ts';
import { warnOfNewHost } from './wallet-login/host.ts';
import { loginTopic, pruneLoginRequests } from './wallet-login/requests.ts';
import { walletLoginHandlers } from './wallet-login/routes.ts';
import { auditOrPause } from './withdrawals/pause.ts';
import { sweepPayouts } from './withdrawals/payouts.ts';
import { operatorHandlers, withdrawalHandlers } from './withdrawals/routes.ts';
import { sweepWithdrawals } from './withdrawals/send.ts';

/** How long a shutdown waits for payments in flight. The next start takes up any that it leaves. */
const GRACE_MS = 3000;

const HANDLERS = {
  ...siteHandlers,
  ...accountHandlers,
  ...walletLoginHandlers,
  ...notificationHandlers,
  ...reminderHandlers,
  ...poolHandlers,
  ...inviteHandlers,
  ...entryHandlers,
  ...disputeHandlers,
  ...standingHandlers,
  ...pickHandlers,
  ...chatHandlers,
  ...exportHandlers,
  ...resultHandlers,
  ...MECHANIC_HANDLERS,
  ...scheduleHandlers,
  ...fixtureHandlers,
  ...fileHandlers,
  ...paymentHandlers,
  ...withdrawalHandlers,
  ...ledgerHandlers,
  ...operatorHandlers,
};

export interface ServerOptions {
  settings: Settings;
  /** The built web app. Without it only the API and the sockets are served. */
  webRoot?: string;
  clock?: Clock;
  openNode?: (db: Database, log: Logger) => Promise<LightningNode>;
  outbound?: OutboundOptions;
  /** The milliseconds between looks at a game in progress. */
  feedPace?: number;
}

async function keepHouse({ db, settings }: Site) {
  await pruneOutbox(db.reader());
  await pruneSessions(db.reader());
  await pruneLoginRequests(db.reader());
  await pruneFeedRequests(db.reader());
  // The embedded database has no autovacuum.
  if (!settings.databaseUrl) await db.reader().rows(sql`vacuum analyze`);
}

/** The one place where the parts are wired together. They stop in the reverse order. */
export async function startServer(options: ServerOptions) {
  const { settings, webRoot, clock = systemClock, feedPace = FEED_PACE } = options;
  const log = createLog(settings);
  const stops: (() => unknown)[] = [];
  const stopping = new AbortController();
  const stop = async () => {
    stopping.abort();
    for (let next = stops.pop(); next; next = stops.pop()) await next();
  };

  try {
    const http = await listen(settings);
    stops.push(http.close);
    const { orm, close } = await openDatabase(settings, ENTITIES, log);
    stops.push(close);

    const db = new Database(orm, settings, clock);
    const node = await (options.openNode ?? openNode)(db, log);
    stops.push(() => node.close());
    const plays = new PlayCache();
    const site: Site = {
      settings,
      clock,
      log,
      db,
      node,
      background: new Background(log),
      stopping: stopping.signal,
      fetchJson:
        node instanceof PracticeNode ? node.wallet.fetchJson : guardedFetch(options.outbound),
      post: guardedPost(options.outbound),
      sessions: new Sessions(db),
      plays,
      sheets: new SheetQueue(db, plays),
      standings: cacheStandings(db),
      limits: new RateLimits(settings.rateLimits),
    };
    const metrics = await startMetrics(site, http.countWebSockets);
    const adminLogin = await ensureAdmin(db);
    await warnOfNewHost(site);
    await db.transaction(addBundledData);

    if (settings.databaseUrl) stops.push(await listenForSignals(db, settings.databaseUrl, log));
    stops.push(() => withinTime(site.background.idle(), GRACE_MS).catch(() => undefined));
    stops.push(await watchPayments(site));
    const sweeps = startSweeps(
      {
        feed: { everyMs: feedPace / 6, run: () => pollFeed(site, feedPace) },
        fixtures: { everyMs: 5000, run: () => sweepFixtureNews(site) },
        pools: { everyMs: 1000, run: () => sweepPools(site) },
        payments: { everyMs: 1000, run: () => sweepPayments(site) },
        payouts: { everyMs: 1000, run: () => sweepPayouts(site) },
        withdrawals: { everyMs: 1000, run: () => sweepWithdrawals(site) },
        broadcasts: { everyMs: 5000, run: () => deliverBroadcasts(db) },
        reminders: { everyMs: 15_000, run: () => sweepReminders(site) },
        pushes: { everyMs: 15_000, run: () => sweepPushes(site) },
        nudges: { everyMs: 2000, run: nudgeAfterSaves(db) },
        audit: { everyMs: 5 * MINUTE, run: () => auditOrPause(site) },
        housekeeping: { everyMs: 15 * MINUTE, run: () => keepHouse(site) },
      },
      log,
      metrics?.timeSweep,
    );
    db.events.on('work', (name) => void sweeps.run(name));
    stops.push(sweeps.stop);

    http.serve(
      createApp(
        site,
        HANDLERS,
        webRoot ? { root: webRoot, headOf: (request) => linkPreview(site, request) } : undefined,
        metrics,
      ),
    );
    const closeSockets = serveStreams(site, http.server, {
      lobby: lobbyTopic(site),
      numbered: {
        pool: poolTopic(site),
        members: membersTopic(site),
        user: userTopic(site),
        login: loginTopic(site),
      },
    });
    // Again, and first: requests in flight finish while the database is still open.
    stops.push(http.close, closeSockets, http.drain);

    return { site, sweeps, adminLogin, port: http.port, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
