import { defineEntity, p } from '@mikro-orm/core';
import { DAY } from '#domain/time/display.ts';
import { after } from '../clock.ts';
import type { Entity, Row } from '../database/columns.ts';
import type { Tx, Writer } from '../database/database.ts';
import { sql } from '../database/sql.ts';

const KEPT_FOR = DAY;
/** A server may work on a request for this long before a repeat of it can take over. */
const CLAIM_MS = 30_000;

/** Records one request that came with an `Idempotency-Key`, from its start until a day later. */
export const KeptAnswer = defineEntity({
  name: 'KeptAnswer',
  tableName: 'kept_answers',
  properties: {
    userId: p.uuid().primary(),
    key: p.text().primary(),
    fingerprint: p.text(),
    sessionHash: p.text().index(),
    /** Names the run that holds the claim. A run that has lost it can commit nothing. */
    attempt: p.uuid(),
    claimedUntil: p.datetime(),
    /** It is set in the same transaction as the change, so no crash can lead to a second one. */
    changed: p.boolean().default(false),
    /** Holds the answer as JSON once the request ends, or JSON's `null` for a secret answer. */
    answer: p.text().nullable(),
    createdAt: p.datetime().index(),
  },
});

export type KeptAnswer = Row<Entity<typeof KeptAnswer>>;

export type Claim = Pick<KeptAnswer, 'userId' | 'key' | 'fingerprint' | 'sessionHash' | 'attempt'>;

const heldBy = ({ userId, key, attempt }: Claim) =>
  sql`user_id = ${userId} and key = ${key} and attempt = ${attempt}`;

/** Returns whether this run may work: the key is new, or its last run died and changed nothing. */
export async function takeClaim(db: Writer, claim: Claim) {
  const { userId, key, fingerprint, sessionHash, attempt } = claim;
  const taken = await db.rows(sql`
    insert into kept_answers as kept
      (user_id, key, fingerprint, session_hash, attempt, claimed_until, created_at)
    values (${userId}, ${key}, ${fingerprint}, ${sessionHash}, ${attempt},
      ${after(db.now(), CLAIM_MS)}, ${db.now()})
    on conflict (user_id, key) do update
    set attempt = excluded.attempt, claimed_until = excluded.claimed_until
    where kept.fingerprint = excluded.fingerprint and kept.answer is null and not kept.changed
      and kept.claimed_until <= ${db.now()}
    returning 1`);
  return taken.length > 0;
}

/** Returns false if a repeat has taken the claim over. */
export async function markChanged(tx: Tx, claim: Claim) {
  const held = await tx.rows(
    sql`update kept_answers set changed = true where ${heldBy(claim)} returning 1`,
  );
  return held.length > 0;
}

export const keepAnswer = (db: Writer, claim: Claim, answer: object | null) =>
  db.rows(sql`update kept_answers set answer = ${JSON.stringify(answer)} where ${heldBy(claim)}`);

export const dropClaim = (db: Writer, claim: Claim) =>
  db.rows(sql`delete from kept_answers where ${heldBy(claim)}`);

/** After a fault, a repeat need not wait. It does the work only if this run changed nothing. */
export const endClaim = (db: Writer, claim: Claim) =>
  db.rows(sql`update kept_answers set claimed_until = ${db.now()} where ${heldBy(claim)}`);

export const pruneKeptAnswers = (db: Writer) =>
  db.rows(sql`delete from kept_answers where created_at <= ${after(db.now(), -KEPT_FOR)}`);
