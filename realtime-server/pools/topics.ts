import { rightsOf, type PoolAction } from '#domain/pools/policy.ts';
import type { Events, Snapshot } from '#domain/protocol/streams.ts';
import { whyPaused } from '#server/money/withdrawals/pause.ts';
import { readCounter } from '#server/platform/streams/outbox.ts';
import type { LobbyTopic, Topic } from '#server/platform/streams/topic.ts';
import { loadPoolById } from './mechanics/load-pool.ts';
import { poolHead, visibleHead } from './records/access.ts';
import { isPublic } from './records/announce.ts';
import { listPools, lobbyTotals } from './records/lists.ts';
import { Pool } from './records/pool.ts';
import { presentGame, presentPool } from './records/present.ts';
import type { PoolsSite } from './site.ts';
import { nothingLive } from './standings/live-table.ts';

type LobbyEvent = {
  [Name in keyof Events<'lobby'>]: [Name, Events<'lobby'>[Name]];
}[keyof Events<'lobby'>];

export const lobbyTopic = ({ db, clock }: PoolsSite): LobbyTopic => ({
  read: (): Promise<Snapshot<'lobby'>> =>
    db.snapshot(async (view) => ({
      ...(await listPools(view, null, { limit: 100 })),
      totals: await lobbyTotals(view),
      withdrawalsPaused: (await whyPaused(view)) !== null,
    })),

  async describe(changes) {
    const pools = await db.reader().em.find(Pool, [...changes.keys()]);
    const events = pools.map((pool): LobbyEvent => {
      const { id, version, status } = pool;
      if (!isPublic(pool) || status === 'cancelled') return ['pool:removed', { id, version }];
      return [`pool:${changes.get(id) ?? 'updated'}`, presentPool(pool, clock.now())];
    });
    return [...events, ['totals:updated', await lobbyTotals(db.reader())]];
  },
});

type SharedPool = Pick<Snapshot<'pool'>, 'pool' | 'games' | 'board'> & {
  standingsVersion: number;
  seq: number;
};

export const poolTopic = ({ db, standings }: PoolsSite): Topic<SharedPool> => ({
  authorize: async (id, viewer) => rightsOf(viewer, await visibleHead(db, id, viewer)),

  async read(view, id) {
    const loaded = await loadPoolById(view, id);
    const { pool, games, engine } = loaded;
    return {
      pool: presentPool(pool, view.now()),
      games: games.map((game) => presentGame(game, pool)),
      board: engine.presentBoard(loaded),
      standingsVersion: pool.standingsVersion,
      seq: await readCounter(view, `pool:${id}`),
    };
  },

  async personalize(
    { standingsVersion, seq, ...shared },
    viewer,
    rights,
  ): Promise<Snapshot<'pool'>> {
    const { id, live: inProgress } = shared.pool;
    const table = await standings.tables.of(id, standingsVersion);
    const live = inProgress ? await standings.live.of(id, seq) : nothingLive(seq);
    const [mine, liveMine] = [table.rowsOf(viewer?.id), live.rowsOf(viewer?.id)];
    return {
      ...shared,
      leaderboard: table.top,
      mine,
      me: mine[0] ?? null,
      live: live.top,
      liveMine,
      liveMe: liveMine[0] ?? null,
      may: rights as PoolAction[],
    };
  },

  async complete(id, { event, seq }) {
    const live = event === 'live:updated';
    const { top, version, rowsOf } = live
      ? await standings.live.of(id, seq)
      : await standings.tableOf(await poolHead(db, id));
    const dataFor = (userId: string) => rowsOf(userId).map((row) => ({ version, ...row }));
    const personal = { event: live ? 'live-standing:updated' : 'standing:updated', dataFor };
    return { data: top, personal };
  },
});
