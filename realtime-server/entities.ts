import type { EntitySchema } from '@mikro-orm/core';
import { User, UserSession } from './accounts/entities.ts';
import { Dispute } from './disputes/entities.ts';
import { ChatMessage, ChatMute } from './chat/entities.ts';
import { Entry, Onlooker } from './entries/entities.ts';
import { ColumnChoice } from './files/entities.ts';
import { FeedRequest } from './feed/entities.ts';
import { FixtureNews, StoredFixture } from './fixtures/entities.ts';
import { PoolGame } from './games/entities.ts';
import { Guest } from './invites/entities.ts';
import { LedgerAccount, LedgerEntry, LedgerTransfer } from './ledger/entities.ts';
import { PracticeInvoice, PracticePayment } from './lightning/practice/entities.ts';
import { ENGINES } from './mechanics/registry.ts';
import { Broadcast, Notification } from './notifications/entities.ts';
import { Payment } from './payments/entities.ts';
import { KeptAnswer } from './platform/http/kept-answers.ts';
import { SiteFact } from './platform/site-facts.ts';
import { Pool, PoolLogLine } from './pools/entities.ts';
import { REMINDER_ENTITIES } from './reminders/entities.ts';
import { OutboxEvent, StreamCounter } from './streams/entities.ts';
import { LoginRequest } from './wallet-login/entities.ts';
import { PendingPayout, Withdrawal, WithdrawLink } from './withdrawals/entities.ts';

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
