import type { MailKind } from '#domain/mail.ts';
import { defineEntity, p } from '@mikro-orm/core';
import type { AUTH_TYPES } from '#domain/protocol/accounts.ts';
import {
  type Entity,
  reference,
  referenceByName,
  serial,
  serialKey,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';

export const User = withDefaults(
  defineEntity({
    name: 'User',
    tableName: 'users',
    properties: {
      id: uuidKey(),
      username: p.text(),
      /** Holds the username without case or Unicode form, which is what must be unique. */
      usernameKey: p.text().unique(),
      email: p.text().nullable().unique(),
      emailConfirmed: p.boolean().default(false),
      /** Holds a hash of the token in the link that confirms the address. */
      emailToken: p.text().nullable().unique(),
      emailTokenExpiresAt: p.datetime().nullable(),
      mailOff: p.array<MailKind>().defaultRaw(`'{}'`),
      /** It is in the links that unsubscribe, and can do nothing else. */
      mailSecret: p.text().nullable().unique(),
      /** Holds an argon2id hash. */
      password: p.text().nullable(),
      lightningPubkey: p.text().nullable().unique(),
      /** Holds the salted SHA-256 hashes of the codes that are still unused. */
      recoveryCodes: p.array().defaultRaw(`'{}'`),
      /** Holds a newer set that the user may not have saved. Until they do, both sets work. */
      unsavedRecoveryCodes: p.array().defaultRaw(`'{}'`),
      /** Prizes are sent here as soon as they are credited. */
      lightningAddress: p.text().nullable(),
      /** If it is set, using the balance takes the password or wallet as well as a session. */
      balanceProtected: p.boolean().default(false),
      /** Times are shown to this person in this zone. It is null until they have chosen one. */
      timeZone: p.text().nullable(),
      authType: p.text().$type<(typeof AUTH_TYPES)[number]>(),
      isAdmin: p.boolean().default(false),
      /** It matters only on a site where creating a pool takes the operator's approval. */
      mayCreatePools: p.boolean().default(false),
      /** Holds the reason, while the account is suspended. */
      suspension: p.text().nullable(),
      createdAt: p.datetime(),
    },
    checks: [
      {
        name: 'users_have_a_way_in',
        expression: 'password is not null or lightning_pubkey is not null',
      },
    ],
  }),
);

export type User = Entity<typeof User>;

/** Notices, payments and withdrawals are each listed for one user, and may concern a pool. */
export const userHistoryColumns = () => ({
  id: uuidKey(),
  position: serial(),
  userId: reference(User, 'userId'),
  poolId: referenceByName('Pool', 'poolId').nullable().deleteRule('no action'),
});

export const UserSession = defineEntity({
  name: 'UserSession',
  tableName: 'user_sessions',
  properties: {
    id: uuidKey(),
    userId: reference(User, 'userId').index(),
    /** Holds a SHA-256 hash, so that a copy of the database opens no session. */
    sessionToken: p.text().unique(),
    expiresAt: p.datetime().index(),
    createdAt: p.datetime(),
  },
});

export const CalendarFeed = defineEntity({
  name: 'CalendarFeed',
  tableName: 'calendar_feeds',
  properties: { id: serialKey(), userId: reference(User, 'userId'), secret: p.text().unique() },
  uniques: [{ properties: ['userId'] }],
});
