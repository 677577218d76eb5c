import type { SettingsWithBackend } from './money/lightning/registry.ts';
import { needsTopic } from './operator/console/needs.ts';
import { isPoolInvite } from './community/invites/codes.ts';
import { addBundledData } from './bundled-data.ts';
import { linkPreview } from './community/invites/link-preview.ts';
import { membersTopic } from './community/members-topic.ts';
import { userAccount } from './money/ledger/accounts.ts';
import { balanceOf } from './money/ledger/queries.ts';
import type { LightningNode } from './money/lightning/node.ts';
import { watchPayments } from './money/payments/watch.ts';
import { ENTITIES } from './operator/entities.ts';
import { startMetrics } from './operator/metrics/metrics.ts';
import { ensureAdmin } from './people/accounts/first-admin.ts';
import { Sessions } from './people/accounts/sessions.ts';
import { warnOfNewHost } from './people/wallet-login/host.ts';
import { loginTopic } from './people/wallet-login/requests.ts';
import { createCapacity } from './platform/capacity.ts';
import { type Clock, systemClock, withinTime } from './platform/clock.ts';
import { Database } from './platform/database/database.ts';
import { openDatabase } from './platform/database/open.ts';
import { createApp } from './platform/http/app.ts';
import { listen } from './platform/http/listen.ts';
import { servePages } from './platform/http/pages.ts';
import { RateLimits } from './platform/http/rate-limits.ts';
import { createLog, type Logger } from './platform/log.ts';
import { guardedFetch, guardedPost, type OutboundOptions } from './platform/outbound.ts';
import { listenForSignals } from './platform/streams/signals.ts';
import { serveStreams } from './platform/streams/sockets.ts';
import { Background, startSweeps } from './platform/sweeps.ts';
import { poolsAsFollowers } from './pools/fixtures/followers.ts';
import { LoadedPoolCache } from './pools/picks/pool-cache.ts';
import { SheetQueue } from './pools/picks/sheet-queue.ts';
import { poolShop } from './pools/purchases/shop.ts';
import { PoolCounts } from './pools/records/counts.ts';
import type { PoolsSite } from './pools/site.ts';
import { cacheStandings } from './pools/standings/standings.ts';
import { lobbyTopic, poolTopic } from './pools/topics.ts';
import { HANDLERS } from './routes.ts';
import { FEED_PACE } from './sports/feed/poll.ts';
import { ReaderPool } from './sports/files/reader-pool.ts';
import { timedWork } from './timed-work.ts';
import { userTopic } from './user-topic.ts';

/** A shutdown waits this long for payments in flight. The next start takes up any that remain. */
const GRACE_MS = 3000;

export interface ServerOptions {
  settings: SettingsWithBackend;
  /** Names the folder of the built web app. Without it, only the API and the sockets are served. */
  webRoot?: string;
  clock?: Clock;
  openNode?: (db: Database, log: Logger) => Promise<LightningNode>;
  outbound?: OutboundOptions;
  /** Sets the milliseconds between looks at a game in progress. */
  feedPace?: number;
}

/** Wires the wings together and starts their parts, which later stop in the reverse order. */
export async function startServer(options: ServerOptions) {
  const { settings, webRoot, clock = systemClock, feedPace = FEED_PACE } = options;
  const { lightning } = settings;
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
    const node = await (options.openNode?.(db, log) ?? lightning.open(lightning.settings, db, log));
    stops.push(() => node.close());
    const loadedPools = new LoadedPoolCache();
    const files = new ReaderPool();
    stops.push(files.close);
    const site: PoolsSite = {
      settings,
      clock,
      log,
      db,
      node,
      shop: poolShop,
      fixtureFollowers: poolsAsFollowers,
      userBalance: (view, userId) => balanceOf(view, userAccount(userId)),
      isPoolInvite,
      background: new Background(log),
      stopping: stopping.signal,
      fetchJson:
        node.practiceWallet?.fetchJson ??
        guardedFetch({ localHosts: settings.localAddressProviders, ...options.outbound }),
      postTo: guardedPost(options.outbound),
      sessions: new Sessions(db),
      loadedPools,
      files,
      sheets: new SheetQueue(db, loadedPools),
      standings: cacheStandings(db),
      counts: new PoolCounts(db),
      limits: new RateLimits(settings.rateLimits),
      capacity: createCapacity(),
    };
    const metrics = await startMetrics(site, http.countWebSockets);
    const adminLogin = await ensureAdmin(db);
    await warnOfNewHost(site);
    await db.transaction(addBundledData);

    if (settings.databaseUrl) stops.push(await listenForSignals(db, settings.databaseUrl, log));
    stops.push(() => withinTime(site.background.idle(), GRACE_MS).catch(() => undefined));
    stops.push(await watchPayments(site));
    const ownUrl = settings.publicUrl ?? `http://localhost:${http.port}`;
    const sweeps = startSweeps(timedWork(site, { feedPace, ownUrl }), log, metrics?.timeSweep);
    db.events.on('work', (name) => void sweeps.run(name));
    stops.push(sweeps.stop);

    const webApp = webRoot
      ? servePages(webRoot, (request) => linkPreview(site, request))
      : undefined;
    http.serve(createApp(site, HANDLERS, webApp, metrics));
    const closeSockets = serveStreams(site, http.server, {
      lobby: lobbyTopic(site),
      numbered: {
        pool: poolTopic(site),
        members: membersTopic(site),
        user: userTopic(site),
        login: loginTopic(site),
        admin: needsTopic,
      },
    });
    // The port is closed here as well, so that requests in flight end while the database is open.
    stops.push(http.close, closeSockets, http.drain);

    return { site, sweeps, adminLogin, port: http.port, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
