import { ECDH } from 'node:crypto';
import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { z } from 'zod';
import { invalid } from '#domain/problem.ts';
import type { pushSubscriptionInput } from '#domain/protocol/reminders.ts';
import type { Tx, Writer } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { setFactIfAbsent, readFact } from '#server/platform/site-facts.ts';
import type { Viewer } from '#server/platform/site.ts';

/** The keys are made once, since every subscription is tied to the key that it was made with. */
export async function pushKeys(db: Writer) {
  const stored =
    (await readFact(db, 'push_keys')) ??
    (await setFactIfAbsent(db, 'push_keys', JSON.stringify(generateVAPIDKeys())));
  return JSON.parse(stored) as VapidKeys;
}

/** Push services want an HTTPS address for the sender, which a site on one machine lacks. */
export const pushSender = async (db: Writer) => ({
  ...(await pushKeys(db)),
  subject: (db.settings.https && db.settings.publicUrl) || 'https://stackwins.invalid',
});

export type PushSender = Awaited<ReturnType<typeof pushSender>>;

export const MAX_BROWSERS = 10;

function checkKey(p256dh: string) {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    throw invalid('keys.p256dh', 'p256dh must be a P-256 public key');
  }
}

/** A browser has one subscription, which passes to whoever last turned it on there. */
export async function subscribe(
  tx: Tx,
  viewer: Viewer,
  input: z.output<typeof pushSubscriptionInput>,
) {
  const { p256dh, auth } = input.keys;
  checkKey(p256dh);
  // Encoding can make an address several times as long as it was typed.
  const endpoint = new URL(input.endpoint).href;
  if (endpoint.length > 2000) throw invalid('endpoint', 'endpoint must be at most 2000 characters');

  await tx.lock(`push:${viewer.id}`);
  await tx.rows(sql`
    delete from push_subscriptions where session_id = ${viewer.sessionId} or endpoint = ${endpoint}`);
  await tx.rows(sql`
    insert into push_subscriptions (session_id, endpoint, p256dh, auth)
    select id, ${endpoint}, ${p256dh}, ${auth} from user_sessions where id = ${viewer.sessionId}
    for key share on conflict do nothing`);
  await tx.rows(sql`
    delete from push_subscriptions where id in (
      select b.id from push_subscriptions b join user_sessions s on s.id = b.session_id
      where s.user_id = ${viewer.id} order by b.id desc offset ${MAX_BROWSERS})`);
  return {};
}
