import { createHmac, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Request } from 'express';
import { z } from 'zod';
import { conflict, Problem } from '#domain/problem.ts';
import { label } from '#domain/protocol/fields.ts';
import { parse } from '#domain/protocol/parse.ts';
import { isChange, type Route } from '#domain/protocol/route.ts';
import type { Tx } from '../database/database.ts';
import type { Site } from '../site.ts';
import { hashToken } from '../tokens.ts';
import { sessionToken } from './cookies.ts';
import {
  type Claim,
  dropClaim,
  endClaim,
  keepAnswer,
  KeptAnswer,
  markChanged,
  takeClaim,
} from './kept-answers.ts';

/** Logging in and out sets cookies, which a kept answer could not do again. */
export const takesIdempotencyKey = (routeKey: string, { access }: Route) =>
  isChange(routeKey) && (access !== 'anyone' || !routeKey.includes('/api/auth/'));

const KEY_HEADER = 'Idempotency-Key';
export const keyHeader = z.object({ [KEY_HEADER]: label(255).optional() });

export const idempotencyKeyOf = (request: Request) =>
  parse(keyHeader, { [KEY_HEADER]: request.get(KEY_HEADER) })[KEY_HEADER];

/** A repeat waits this many pauses, about five seconds in all, for the first run to end. */
const MAX_PAUSES = 50;
const PAUSE_MS = 100;

const inProgress = () => conflict('in_progress', 'This request is still being worked on');

const inKeyOrder = (_name: string, value: unknown) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/**
 * A plain hash of a request would let whoever copies the database guess the password in it. So
 * such a request is hashed with its session's token, which the database does not hold.
 */
function fingerprintOf(request: Request, file: Buffer | undefined) {
  const body = (request.body ?? {}) as object;
  const hasPassword = !file && Object.keys(body).some((name) => /password/i.test(name));
  return createHmac('sha256', (hasPassword && sessionToken(request)) || '')
    .update(`${request.method} ${request.originalUrl} `)
    .update(file ?? JSON.stringify(body, inKeyOrder))
    .digest('hex');
}

/** Returns the first answer, or undefined while the first run may still be working. */
function replay(kept: KeptAnswer, fingerprint: string, now: Date): object | undefined {
  if (kept.fingerprint !== fingerprint)
    throw conflict('idempotency_key_reused', 'That Idempotency-Key was used for another request');
  if (!kept.answer) {
    if (!kept.changed || kept.claimedUntil > now) return undefined;
    throw conflict('answer_lost', 'This may have gone through, but its answer was lost');
  }
  const answer = JSON.parse(kept.answer) as object | null;
  if (answer) return answer;
  throw conflict('answer_not_kept', 'The answer was lost, and held a secret. Ask for a new one');
}

async function runClaimed(site: Site, claim: Claim, route: Route, handle: Handle) {
  let running = true;
  const db = site.db.withEachTransaction(async (tx: Tx) => {
    if (running && !(await markChanged(tx, claim))) throw inProgress();
  });
  try {
    const answer = await handle({ ...site, db });
    await keepAnswer(site.db.writer(), claim, route.secretAnswer ? null : answer);
    return answer;
  } catch (error) {
    // A refusal changes nothing, so it does not use up the key.
    const release = error instanceof Problem ? dropClaim : endClaim;
    await release(site.db.writer(), claim).catch(() => undefined);
    throw error;
  } finally {
    running = false;
  }
}

type Handle = (site: Site) => Promise<object>;

interface KeyedRequest {
  request: Request;
  route: Route;
  userId: string;
  key: string;
  file: Buffer | undefined;
}

/** Does a change once, however many times and to however many servers its request is sent. */
export async function handleOnce(site: Site, keyed: KeyedRequest, handle: Handle) {
  const { request, route, userId, key, file } = keyed;
  const claim = {
    userId,
    key,
    fingerprint: fingerprintOf(request, file),
    sessionHash: hashToken(sessionToken(request) ?? ''),
    attempt: randomUUID(),
  };
  for (let pauses = 0; pauses < MAX_PAUSES; pauses += 1) {
    if (await takeClaim(site.db.writer(), claim)) return runClaimed(site, claim, route, handle);
    const kept = await site.db.reader().em.findOne(KeptAnswer, { userId, key });
    const answer = kept && replay(kept, claim.fingerprint, site.clock.now());
    if (answer) return answer;
    await sleep(PAUSE_MS);
  }
  throw inProgress();
}

/** Answers the repeat of a request that ended its own session, rather than asking for a login. */
export async function replayAfterLogout(site: Site, request: Request, key: string) {
  const sessionHash = hashToken(sessionToken(request) ?? '');
  const kept = await site.db.reader().em.findOne(KeptAnswer, { sessionHash, key });
  return kept && replay(kept, fingerprintOf(request, undefined), site.clock.now());
}
