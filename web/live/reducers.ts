import { compareText } from '#domain/collections.ts';
import type { PaymentView } from '#domain/protocol/payments.ts';
import type { GameView, PoolView } from '#domain/protocol/pool-views.ts';
import type { Events, Snapshot, StreamKind } from '#domain/protocol/streams.ts';
import { CHAT_REDUCERS, type ChatState } from './chat-reducers.ts';
import { withSheet, type SheetUpdates } from './sheet-updates.ts';

export type StreamState<Kind extends StreamKind> = Snapshot<Kind> &
  (Kind extends 'members' ? ChatState & { progressChanges?: number } : unknown) &
  (Kind extends 'user'
    ? { sheets?: Record<string, SheetUpdates>; fixturesChangedAt?: string; lastOpened?: string }
    : unknown);

type Reducers = {
  [Kind in StreamKind]: {
    [Name in keyof Events<Kind>]?: (
      state: StreamState<Kind>,
      data: Events<Kind>[Name],
    ) => Partial<StreamState<Kind>>;
  };
};

const newestFirst = (a: PoolView, b: PoolView) => compareText(b.createdAt, a.createdAt);

const byKickoff = (a: GameView, b: GameView) =>
  compareText(a.gameTime, b.gameTime) || compareText(a.gameId, b.gameId);

/** Cards come from events and from pages in any order; the higher version wins. */
export function mergeCards(held: PoolView[], arrived: PoolView[]): PoolView[] {
  const cards = new Map<string, PoolView>();
  for (const card of [...held, ...arrived]) {
    if (card.version >= (cards.get(card.id)?.version ?? 0)) cards.set(card.id, card);
  }
  return [...cards.values()].toSorted(newestFirst);
}

const withCard = ({ pools }: Snapshot<'lobby'>, card: PoolView) => ({
  pools: mergeCards(pools, [card]),
});

const withPayment = ({ payments }: Snapshot<'user'>, payment: PaymentView) => ({
  payments: [payment, ...payments.filter(({ paymentHash }) => paymentHash !== payment.paymentHash)],
});

/** Each reducer returns the part of its stream's state that the event changes. */
export const REDUCERS: Reducers = {
  lobby: {
    'pool:created': withCard,
    'pool:updated': withCard,
    'pool:removed': ({ pools }, { id }) => ({ pools: pools.filter((pool) => pool.id !== id) }),
    'totals:updated': (_state, totals) => ({ totals }),
  },
  pool: {
    'pool:updated': ({ live }, pool) =>
      pool.live ? { pool } : { pool, live: { ...live, scores: [], entries: [] }, liveMe: null },
    'live:updated': (state, live) => (live.version >= state.live.version ? { live } : {}),
    'live-standing:updated': (state, { version, ...liveMe }) =>
      version >= state.live.version ? { liveMe } : {},
    'participant:left': ({ me }, { id }) => (me?.entryId === id ? { me: null, liveMe: null } : {}),
    'board:updated': (_state, { board }) => ({ board }),
    'games:updated': (state, { week, games }) => {
      const moved = new Set(games.map(({ id }) => id));
      const others = state.games.filter((game) => game.week !== week && !moved.has(game.id));
      return { games: [...others, ...games].toSorted(byKickoff) };
    },
    'leaderboard:updated': (state, leaderboard) =>
      leaderboard.version >= state.leaderboard.version ? { leaderboard } : {},
    'standing:updated': (state, { version, ...me }) =>
      version >= state.leaderboard.version ? { me } : {},
  },
  members: {
    ...CHAT_REDUCERS,
    'progress:changed': ({ progressChanges = 0 }) => ({ progressChanges: progressChanges + 1 }),
    'picks:revealed': (_state, { lockedThrough }) => ({ lockedThrough }),
    'log:appended': ({ log }, { lines }) => ({ log: [...lines.toReversed(), ...log] }),
  },
  login: { 'login:signed': () => ({ signed: true }) },
  user: {
    'account:updated': ({ user }, change) => ({ user: { ...user, ...change } }),
    'withdrawal:updated': ({ withdrawals }, changed) => ({
      withdrawals: withdrawals.some(({ id }) => id === changed.id)
        ? withdrawals.map((held) => (held.id === changed.id ? changed : held))
        : [changed, ...withdrawals],
    }),
    'fixtures:updated': (_state, { changedAt }) => ({ fixturesChangedAt: changedAt }),
    'payment:settled': withPayment,
    'payment:expired': withPayment,
    'payment:updated': withPayment,
    'withdraw-link:updated': (_state, { link }) => ({ withdrawLink: link }),
    'balance:updated': ({ user }, { balance }) => ({ user: { ...user, balance } }),
    'entry:updated': ({ poolIds, sheets }, sheet) => ({
      poolIds: [...new Set([...poolIds, sheet.poolId])],
      sheets: withSheet(sheets, sheet),
    }),
    'pool:opened': (_state, { poolId }) => ({ lastOpened: poolId }),
    'entry:removed': ({ poolIds, sheets: { ...sheets } = {} }, { poolId }) => {
      delete sheets[poolId];
      return { poolIds: poolIds.filter((id) => id !== poolId), sheets };
    },
    'notification:created': ({ notifications }, created) => ({
      notifications: [created, ...notifications.filter(({ id }) => id !== created.id)],
    }),
    'notification:deleted': ({ notifications }, { id }) => ({
      notifications: notifications.filter((held) => held.id !== id),
    }),
    'notification:read': ({ notifications }, { id }) => ({
      notifications: notifications.map((n) =>
        id === null || n.id === id ? { ...n, read: true } : n,
      ),
    }),
  },
};

type AnyReducer = (state: object, data: unknown) => object;

/** An event that this client does not know changes nothing. */
export function reduce(stream: string, event: string, state: object, data: unknown): object {
  const reducers = REDUCERS[stream.split(':')[0] as StreamKind] as Record<string, AnyReducer>;
  return { ...state, ...reducers[event]?.(state, data) };
}
