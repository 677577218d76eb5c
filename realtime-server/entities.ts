import type { EntitySchema } from '@mikro-orm/core';
import { User, UserSession } from './people/accounts/entities.ts';
import { Dispute } from './pools/disputes/entities.ts';
import { ChatMessage, ChatMute } from './community/chat/entities.ts';
import { Entry, Onlooker } from './pools/records/entry.ts';
import { ColumnChoice } from './sports/files/entities.ts';
import { FeedRequest } from './sports/feed/entities.ts';
import { FixtureNews, StoredFixture } from './sports/fixtures/entities.ts';
import { PoolGame } from './pools/records/game.ts';
import { Guest } from './pools/records/guest.ts';
import { LedgerAccount, LedgerEntry, LedgerTransfer } from './money/ledger/entities.ts';
import { PracticeInvoice, PracticePayment } from './money/lightning/practice/entities.ts';
import { ENGINES } from './pools/mechanics/registry.ts';
import { Broadcast, Notification } from './people/notifications/entities.ts';
import { Payment } from './money/payments/entities.ts';
import { KeptAnswer } from './platform/http/kept-answers.ts';
import { SiteFact } from './platform/site-facts.ts';
import { Pool, PoolLogLine } from './pools/records/pool.ts';
import { REMINDER_ENTITIES } from './community/reminders/entities.ts';
import { OutboxEvent, StreamCounter } from './platform/streams/entities.ts';
import { LoginRequest } from './people/wallet-login/entities.ts';
import { PendingPayout, Withdrawal, WithdrawLink } from './money/withdrawals/entities.ts';

export const ENTITIES: EntitySchema[] = [
  SiteFact,
  KeptAnswer,
  User,
  UserSession,
  LoginRequest,
  Pool,
  PoolLogLine,
  ChatMessage,
  ChatMute,
  PoolGame,
  StoredFixture,
  FixtureNews,
  FeedRequest,
  Entry,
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
  LedgerAccount,
  LedgerTransfer,
  LedgerEntry,
  Notification,
  Broadcast,
  ...REMINDER_ENTITIES,
  StreamCounter,
  OutboxEvent,
  ...new Set(Object.values(ENGINES).flatMap(({ entities }) => entities)),
];
