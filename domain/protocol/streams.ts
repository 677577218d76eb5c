import type { NeedsView } from './console.ts';
import type { PoolAction } from '../pools/policy.ts';
import type { Failure } from '../problem.ts';
import type { AccountFacts, UserView } from './accounts.ts';
import type { ChatEvents, ChatView } from './chat.ts';
import type { NotificationView } from './notifications.ts';
import type { PaymentView } from './payments.ts';
import type {
  GameView,
  LeaderboardView,
  LogLineView,
  ParticipantView,
  PoolView,
  StandingView,
} from './pool-views.ts';
import type { SheetView } from './sheets.ts';
import type { LiveStanding, LiveView } from './standings.ts';
import type { WithdrawalView, WithdrawLinkView } from './withdrawals.ts';

export interface LobbyTotals {
  availablePools: number;
  players: number;
  satsInPlay: number;
}

/** What subscribing to each kind of stream answers with, and the events that follow. */
export interface Streams {
  lobby: {
    snapshot: {
      pools: PoolView[];
      nextCursor: string | null;
      totals: LobbyTotals;
      withdrawalsPaused: boolean;
    };
    events: {
      'pool:created': PoolView;
      'pool:updated': PoolView;
      'pool:removed': { id: string; version: number };
      'totals:updated': LobbyTotals;
    };
  };
  pool: {
    snapshot: {
      pool: PoolView;
      games: GameView[];
      /** What the mechanic offers besides games, such as series. */
      board: unknown;
      leaderboard: LeaderboardView;
      /** The row of each of my entries. `me` and `liveMe` are those of my first. */
      mine: StandingView[];
      me: StandingView | null;
      live: LiveView;
      liveMine: LiveStanding[];
      liveMe: LiveStanding | null;
      may: PoolAction[];
    };
    events: {
      'pool:updated': PoolView;
      'participant:joined': ParticipantView;
      'participant:left': ParticipantView;
      'games:updated': { week: string; games: GameView[] };
      'board:updated': { board: unknown };
      'leaderboard:updated': LeaderboardView;
      'standing:updated': StandingView & { version: number };
      'live:updated': LiveView;
      'live-standing:updated': LiveStanding & { version: number };
      /** It goes to one listener, with no `seq`, when what they may do has changed. */
      'rights:updated': { may: PoolAction[] };
    };
  };
  members: {
    snapshot: {
      log: LogLineView[];
      nextCursor: string | null;
      lockedThrough: string | null;
      chat: ChatView;
    };
    events: ChatEvents & {
      'picks:revealed': {
        lockedThrough: string;
        slots: { slot: string; week: string; picks: number }[];
      };
      'log:appended': { lines: LogLineView[] };
      /** To the creator and administrators, with no `seq`: somebody has saved picks. */
      'progress:changed': null;
    };
  };
  /** Its one stream is `admin:needs`. */
  admin: { snapshot: NeedsView; events: { 'needs:updated': NeedsView } };
  login: {
    snapshot: { signed: boolean };
    events: { 'login:signed': { k1: string } };
  };
  user: {
    snapshot: {
      user: UserView;
      notifications: NotificationView[];
      /** My entries, in the order that I joined, and their pools. */
      entries: { entryId: string; poolId: string }[];
      poolIds: string[];
      /** My latest invoices, so that a payer who reconnects learns what became of theirs. */
      payments: PaymentView[];
      withdrawals: WithdrawalView[];
      withdrawLink: WithdrawLinkView | null;
    };
    events: {
      'payment:settled': PaymentView;
      'payment:expired': PaymentView;
      /** An open invoice has become `unconfirmed`, or stopped being so. */
      'payment:updated': PaymentView;
      'withdraw-link:updated': { link: WithdrawLinkView | null };
      'account:updated': AccountFacts;
      /** For administrators: a fixture that some pool plays has changed. */
      'fixtures:updated': { changedAt: string };
      'withdrawal:updated': WithdrawalView;
      'balance:updated': { balance: number };
      'entry:updated': SheetView;
      /** A pool of mine has been funded. */
      'pool:opened': { poolId: string };
      'entry:removed': { entryId: string; poolId: string };
      /** May carry the id of an unread one, which it replaces. */
      'notification:created': NotificationView;
      /** A null id means all of them. */
      'notification:read': { id: string | null };
      'notification:deleted': { id: string };
    };
  };
}

export type StreamKind = keyof Streams;
export type StreamName<Kind extends StreamKind = StreamKind> = Kind extends 'lobby'
  ? 'lobby'
  : `${Kind}:${string}`;

export type Snapshot<Kind extends StreamKind> = Streams[Kind]['snapshot'];
export type Events<Kind extends StreamKind> = Streams[Kind]['events'];

export interface Envelope<Data = unknown> {
  stream: string;
  /** Absent on the lobby, and on `standing:updated`, which carry a version instead. */
  seq?: number;
  prev?: number;
  data: Data;
}

export type SubscribeReply<State = unknown> =
  | { success: true; seq: number; snapshot: State; serverTime: string }
  | Failure;

export type EventVerdict = 'apply' | 'old' | 'gap';

/** What a listener whose state stands at `held` does with an event. */
export function judgeEvent(held: number, { seq, prev }: Envelope): EventVerdict {
  if (seq === undefined || prev === undefined) return 'apply';
  if (seq <= held) return 'old';
  return prev <= held ? 'apply' : 'gap';
}
