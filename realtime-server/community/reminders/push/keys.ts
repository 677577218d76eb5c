import { generateVAPIDKeys, type VapidKeys } from 'web-push';
import type { Writer } from '#server/platform/database/database.ts';
import { establishFact, readFact } from '#server/platform/site-facts.ts';

/** Made once, since every subscription is tied to the key that it was made with. */
export async function pushKeys(db: Writer) {
  const stored =
    (await readFact(db, 'push_keys')) ??
    (await establishFact(db, 'push_keys', JSON.stringify(generateVAPIDKeys())));
  return JSON.parse(stored) as VapidKeys;
}

/** Push services want an HTTPS address for the sender, which a site on one machine lacks. */
export const pushSender = async (db: Writer) => ({
  ...(await pushKeys(db)),
  subject: (db.settings.https && db.settings.publicUrl) || 'https://stackwins.invalid',
});

export type PushSender = Awaited<ReturnType<typeof pushSender>>;
