import { generateRequestDetails } from 'web-push';
import { MINUTE } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx, Writer } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { OutboundError } from '#server/platform/outbound.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { PendingPush, PushSubscription } from '../entities.ts';
import { pushSender, type PushSender } from './subscribe.ts';

/** Each sender takes one push at a time, so a slow service holds up only that sender. */
const SENDERS = 16;
const MAX_ATTEMPTS = 3;
/** This is longer than any send takes, so it is also how long a server's claim on a push lasts. */
export const RETRY_AFTER = 2 * MINUTE;

interface Push {
  title: string;
  message: string;
  staleAt: Date;
}

interface Claimed extends Push {
  id: number;
  subscriptionId: number;
  poolId: string;
  attempts: number;
  endpoint: string;
  p256dh: string;
  auth: string;
}

/** Queues a push for each browser that the user is signed in on, replacing any that still waits. */
export async function queuePushes(tx: Tx, poolId: string, pushes: (Push & { userId: string })[]) {
  const queued = await tx.rows(sql`
    with push as (
      select b.id, title, message, "staleAt"
      from jsonb_to_recordset(${json(pushes)})
          as given ("userId" uuid, title text, message text, "staleAt" timestamptz)
        join user_sessions s on s.user_id = "userId" and s.expires_at > ${tx.now()}
        join push_subscriptions b on b.session_id = s.id
      for key share of b
    ), replaced as (
      delete from pending_pushes
      where pool_id = ${poolId} and subscription_id in (select id from push)
    )
    insert into pending_pushes (subscription_id, title, message, stale_at, pool_id, due_at)
    select *, ${poolId}, ${tx.now()} from push returning 1`);
  if (queued.length > 0) tx.wakeSweep('pushes');
}

async function claimNext(db: Writer) {
  const [push] = await db.rows<Claimed>(sql`
    update pending_pushes p set due_at = ${after(db.now(), RETRY_AFTER)}, attempts = attempts + 1
    from push_subscriptions b
    where b.id = p.subscription_id and p.id = (
      select id from pending_pushes where due_at <= ${db.now()}
      order by due_at limit 1 for update skip locked)
    returning p.*, b.endpoint, b.p256dh, b.auth`);
  return push;
}

async function send({ postTo, clock, log }: PoolsSite, vapidDetails: PushSender, push: Claimed) {
  const { endpoint, p256dh, auth, poolId, title, message } = push;
  const secondsLeft = Math.floor((push.staleAt.getTime() - clock.now().getTime()) / 1000);
  if (secondsLeft <= 0 || push.attempts > MAX_ATTEMPTS) return 'done';

  // For a phone that is off, the service keeps a pool's latest reminder, and only while it is true.
  const { headers, body } = generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify({ title, message, poolId }),
    { vapidDetails, TTL: secondsLeft, urgency: 'high', topic: poolId.replaceAll('-', '') },
  );
  const url = new URL(endpoint);
  try {
    const status = await postTo(url, headers, body);
    if (status === 404 || status === 410) return 'gone';
    if (status >= 300) log.warn({ host: url.host, status }, 'A push service refused a reminder');
    return status === 429 || status >= 500 ? 'later' : 'done';
  } catch (error) {
    if (!(error instanceof OutboundError)) throw error;
    log.warn({ host: url.host }, `A push service ${error.message}`);
    return 'later';
  }
}

async function sendWhileDue(site: PoolsSite, sender: PushSender) {
  while (!site.stopping.aborted) {
    const db = site.db.writer();
    const push = await claimNext(db);
    if (!push) return;
    const outcome = await send(site, sender, push);
    if (outcome === 'done') await db.em.nativeDelete(PendingPush, push.id);
    if (outcome === 'gone') await db.em.nativeDelete(PushSubscription, push.subscriptionId);
  }
}

export async function sweepPushes(site: PoolsSite) {
  const db = site.db.writer();
  const due = await db.em.count(PendingPush, { dueAt: { $lte: db.now() } });
  if (due === 0) return;
  const sender = await pushSender(db);
  const work = () =>
    sendWhileDue(site, sender).catch((err: unknown) => site.log.error({ err }, 'A push failed'));
  await Promise.all(Array.from({ length: SENDERS }, work));
}
