import { PackedSheets, SheetChoice } from '#server/pools/mechanics/choice-lists.ts';
import { QueuedNotices } from '#server/people/notifications/crowds.ts';
import { AdminLogLine } from '#server/people/admin-log.ts';
import { PendingMail } from '#server/people/mail/queue.ts';
import { UnbookedPayment } from '#server/money/unbooked/entities.ts';
import { NwcRequest } from '#server/money/lightning/nwc/entities.ts';
import type { EntitySchema } from '@mikro-orm/core';
import { ChatMessage, ChatMute } from '#server/community/chat/entities.ts';
import { REMINDER_ENTITIES } from '#server/community/reminders/entities.ts';
import { LedgerAccount, LedgerEntry, LedgerTransfer } from '#server/money/ledger/entities.ts';
import { PracticeInvoice, PracticePayment } from '#server/money/lightning/practice/entities.ts';
import { Payment } from '#server/money/payments/entities.ts';
import { PendingPayout, Withdrawal, WithdrawLink } from '#server/money/withdrawals/entities.ts';
import { CalendarFeed, User, UserSession } from '#server/people/accounts/entities.ts';
import { Notification } from '#server/people/notifications/entities.ts';
import { LoginRequest } from '#server/people/wallet-login/requests.ts';
import { KeptAnswer } from '#server/platform/http/kept-answers.ts';
import { SiteFact } from '#server/platform/site-facts.ts';
import { OutboxEvent, StreamCounter } from '#server/platform/streams/outbox.ts';
import { Dispute } from '#server/pools/disputes/entities.ts';
import { FixtureNews } from '#server/pools/fixtures/entities.ts';
import { ENGINES } from '#server/pools/mechanics/registry.ts';
import { Broadcast } from '#server/pools/records/broadcast.ts';
import { Entry, Onlooker } from '#server/pools/records/entry.ts';
import { PoolGame } from '#server/pools/records/games.ts';
import { Gift } from '#server/pools/records/gifts.ts';
import { Guest } from '#server/pools/records/guests.ts';
import { Pool, PoolLogLine } from '#server/pools/records/pool.ts';
import { PrizeAward, PrizePeriod } from '#server/pools/records/prizes.ts';
import { WeekScores } from '#server/pools/standings/dropped-weeks.ts';
import { FeedRequest } from '#server/sports/feed/entities.ts';
import { ColumnChoice } from '#server/sports/files/entities.ts';
import { StoredFixture, Tournament } from '#server/sports/fixtures/entities.ts';
import { NflPlayer } from '#server/sports/players/entities.ts';

export const ENTITIES: EntitySchema[] = [
  SiteFact,
  KeptAnswer,
  User,
  UserSession,
  LoginRequest,
  CalendarFeed,
  NflPlayer,
  Pool,
  PoolLogLine,
  ChatMessage,
  ChatMute,
  PoolGame,
  StoredFixture,
  Tournament,
  FixtureNews,
  FeedRequest,
  Entry,
  PrizePeriod,
  PrizeAward,
  WeekScores,
  SheetChoice,
  PackedSheets,
  Gift,
  Onlooker,
  ColumnChoice,
  Guest,
  Dispute,
  Payment,
  Withdrawal,
  WithdrawLink,
  PendingPayout,
  PracticeInvoice,
  PracticePayment,
  NwcRequest,
  UnbookedPayment,
  AdminLogLine,
  PendingMail,
  LedgerAccount,
  LedgerTransfer,
  LedgerEntry,
  Notification,
  QueuedNotices,
  Broadcast,
  ...REMINDER_ENTITIES,
  StreamCounter,
  OutboxEvent,
  ...new Set(Object.values(ENGINES).flatMap(({ entities }) => entities)),
];
