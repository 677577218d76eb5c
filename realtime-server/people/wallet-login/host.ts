import type { Db, Writer } from '#server/platform/database/database.ts';
import { readFact, setFactIfAbsent } from '#server/platform/site-facts.ts';
import type { Site } from '#server/platform/site.ts';
import { User } from '../accounts/entities.ts';

const hostOf = ({ settings }: Db) => new URL(settings.publicUrl ?? 'http://localhost').hostname;

export const rememberHost = (db: Writer) => setFactIfAbsent(db, 'login_host', hostOf(db));

/** A wallet derives its key from the host name, so under a new one it signs in as a stranger. */
export async function warnOfNewHost({ db, log }: Site) {
  const reader = db.reader();
  const original = await readFact(reader, 'login_host');
  if (original === undefined || original === hostOf(reader)) return;
  const accounts = await reader.em.count(User, { lightningPubkey: { $ne: null } });
  log.warn(
    { accounts },
    `Lightning accounts were made at ${original}, and cannot sign in at ${hostOf(reader)}. Check PUBLIC_URL`,
  );
}
