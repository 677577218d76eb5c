import { compareText } from '#domain/collections.ts';
import type { PaymentView } from '#domain/protocol/payments.ts';
import type { GameView, PoolView } from '#domain/protocol/pool-views.ts';
import type { Events, Snapshot, StreamKind } from '#domain/protocol/streams.ts';
import { CHAT_REDUCERS, type ChatState } from './chat-reducers.ts';
import { withSheet, type SheetUpdates } from './sheet-updates.ts';

/** These assume one entry in a pool, and are sent for outside programs. No reducer updates them. */
type SingleEntryFields = 'me' | 'liveMe' | 'poolIds';

export type StreamState<Kind extends StreamKind> = Omit<Snapshot<Kind>, SingleEntryFields> &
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

const withPayment = ({ payments }: StreamState<'user'>, payment: PaymentView) => ({
  payments: [payment, ...payments.filter(({ paymentHash }) => paymentHash !== payment.paymentHash)],
});

/** A row replaces its entry's earlier one in place, so that entries stay in the order joined. */
const withEntry = <Row extends { entryId: string }>(rows: Row[], row: Row) => [
  ...new Map([...rows, row].map((one) => [one.entryId, one])).values(),
];

const withoutEntry = <Row extends { entryId: string }>(rows: Row[], entryId: string) =>
  rows.filter((row) => row.entryId !== entryId);

/** Each reducer returns the part of its stream's state that the event changes. */
const REDUCERS: Reducers = {
  lobby: {
    'pool:created': withCard,
    'pool:updated': withCard,
    'pool:removed': ({ pools }, { id }) => ({ pools: pools.filter((pool) => pool.id !== id) }),
    'totals:updated': (_state, totals) => ({ totals }),
  },
  pool: {
    'pool:updated': ({ live }, pool) =>
      pool.live ? { pool } : { pool, live: { ...live, scores: [], entries: [] }, liveMine: [] },
    'live:updated': (state, live) => (live.version >= state.live.version ? { live } : {}),
    'live-standing:updated': (state, { version, ...row }) =>
      version >= state.live.version ? { liveMine: withEntry(state.liveMine, row) } : {},
    'participant:left': ({ mine, liveMine }, { id }) => ({
      mine: withoutEntry(mine, id),
      liveMine: withoutEntry(liveMine, id),
    }),
    'rights:updated': (_state, { may }) => ({ may }),
    'board:updated': (_state, { board }) => ({ board }),
    'games:updated': (state, { week, games }) => {
      const moved = new Set(games.map(({ id }) => id));
      const others = state.games.filter((game) => game.week !== week && !moved.has(game.id));
      return { games: [...others, ...games].toSorted(byKickoff) };
    },
    'leaderboard:updated': (state, leaderboard) =>
      leaderboard.version >= state.leaderboard.version ? { leaderboard } : {},
    'standing:updated': (state, { version, ...row }) =>
      version >= state.leaderboard.version ? { mine: withEntry(state.mine, row) } : {},
  },
  members: {
    ...CHAT_REDUCERS,
    'progress:changed': ({ progressChanges = 0 }) => ({ progressChanges: progressChanges + 1 }),
    'picks:revealed': (_state, { lockedThrough }) => ({ lockedThrough }),
    'log:appended': ({ log }, { lines }) => ({ log: [...lines.toReversed(), ...log] }),
  },
  admin: { 'needs:updated': (_state, needs) => needs },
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
    'entry:updated': ({ entries, sheets }, sheet) => ({
      entries: withEntry(entries, { entryId: sheet.entryId, poolId: sheet.poolId }),
      sheets: withSheet(sheets, sheet),
    }),
    'pool:opened': (_state, { poolId }) => ({ lastOpened: poolId }),
    'entry:removed': ({ entries, sheets: { ...sheets } = {} }, { entryId }) => {
      delete sheets[entryId];
      return { entries: withoutEntry(entries, entryId), sheets };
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
