import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { defineEntity, p } from '@mikro-orm/core';
import { isSignedBy } from '#domain/money/lnurl.ts';
import { conflict, forbidden, invalid, notFound } from '#domain/problem.ts';
import type { Snapshot } from '#domain/protocol/streams.ts';
import { MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { uuidKey, withDefaults } from '#server/platform/database/columns.ts';
import type { Db, Tx, Writer } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { readCookie } from '#server/platform/http/cookies.ts';
import type { Site } from '#server/platform/site.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import type { Topic } from '#server/platform/streams/topic.ts';
import { hashToken } from '#server/platform/tokens.ts';

export const LoginRequest = withDefaults(
  defineEntity({
    name: 'LoginRequest',
    tableName: 'lightning_auth_requests',
    properties: {
      id: uuidKey(),
      k1: p.text().unique(),
      /** Holds the hash of the asking browser's cookie, since the QR code shows `k1` to anyone. */
      browserToken: p.text(),
      publicKey: p.text().nullable(),
      signature: p.text().nullable(),
      status: p.text().$type<'pending' | 'signed' | 'used'>(),
      expiresAt: p.datetime().index(),
      createdAt: p.datetime(),
    },
  }),
);

export const LOGIN_COOKIE = 'stackwins_login';
const LOGIN_LIFETIME = 5 * MINUTE;

export async function createLoginRequest(db: Writer, cookie: string) {
  const createdAt = db.now();
  const k1 = randomBytes(32).toString('hex');
  const request = { k1, createdAt, expiresAt: after(createdAt, LOGIN_LIFETIME) };
  const browserToken = hashToken(cookie);
  await db.em.insert(LoginRequest, { ...request, browserToken, status: 'pending' });
  return request;
}

/** Only a valid signature spends `k1`, so someone who glimpses the code cannot spoil it. */
export async function acceptSignature(
  tx: Tx,
  { k1, key, sig }: Record<'k1' | 'key' | 'sig', string>,
) {
  if (!isSignedBy({ k1, key, sig })) throw invalid('sig', 'The signature is not valid');
  const waiting = { k1, status: 'pending', expiresAt: { $gt: tx.now() } } as const;
  // A signature in the last second still leaves the browser time to finish.
  const expiresAt = after(tx.now(), LOGIN_LIFETIME);
  const signed = { status: 'signed', publicKey: key, signature: sig, expiresAt } as const;
  if (!(await tx.em.nativeUpdate(LoginRequest, waiting, signed))) {
    throw conflict('login_closed', 'This sign-in code has expired or was already used');
  }
  publish(tx, `login:${k1}`, 'login:signed', { k1 });
}

async function findOwnRequest(db: Db, k1: string, browser: IncomingMessage) {
  const request = await db.em.findOne(LoginRequest, { k1, expiresAt: { $gt: db.now() } });
  if (!request) throw notFound('Sign-in request');
  if (hashToken(readCookie(browser, LOGIN_COOKIE) ?? '') !== request.browserToken) {
    throw forbidden('This sign-in was started in another browser');
  }
  return request;
}

/** Returns the wallet's key and spends the request, so that it works only once. */
export async function redeemLoginRequest(tx: Tx, k1: string, browser: IncomingMessage) {
  const { id, status, publicKey } = await findOwnRequest(tx, k1, browser);
  if (status === 'pending' || !publicKey)
    throw conflict('not_signed', 'The wallet has not signed yet');
  if (!(await tx.em.nativeUpdate(LoginRequest, { id, status: 'signed' }, { status: 'used' }))) {
    throw conflict('login_closed', 'This sign-in code was already used');
  }
  return publicKey;
}

/** A signature that no browser has redeemed yet could still start a session. */
export const closeSignedRequests = (tx: Tx, userId: string) =>
  tx.rows(sql`
    update lightning_auth_requests set status = 'used'
    where status = 'signed'
      and public_key = (select lightning_pubkey from users where id = ${userId})`);

/** Take this lock before deciding which account a wallet's key belongs to. */
export const lockWalletKey = (tx: Tx, publicKey: string) => tx.lock(publicKey);

export const loginTopic = ({ db }: Site): Topic<Snapshot<'login'>> => ({
  async authorize(k1, _viewer, handshake) {
    await findOwnRequest(db.reader(), k1, handshake);
  },
  read: async (view, k1) => ({
    signed: (await view.em.count(LoginRequest, { k1, status: 'signed' })) > 0,
  }),
});

export const pruneLoginRequests = (db: Writer) =>
  db.rows(sql`
    with lapsed as (delete from lightning_auth_requests where expires_at <= ${db.now()} returning k1),
      events as (delete from outbox where stream in (select 'login:' || k1 from lapsed))
    delete from stream_counters where stream in (select 'login:' || k1 from lapsed)`);
