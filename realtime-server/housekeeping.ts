import { pruneSessions } from './accounts/sessions.ts';
import { pruneFeedRequests } from './feed/requests.ts';
import { sql } from './platform/database/sql.ts';
import { pruneKeptAnswers } from './platform/http/kept-answers.ts';
import type { Site } from './platform/site.ts';
import { pruneOutbox } from './streams/outbox.ts';
import { pruneLoginRequests } from './wallet-login/requests.ts';

/** Deletes what has expired. */
export async function keepHouse({ db, settings }: Site) {
  await pruneOutbox(db.reader());
  await pruneSessions(db.reader());
  await pruneLoginRequests(db.reader());
  await pruneKeptAnswers(db.reader());
  await pruneFeedRequests(db.reader());
  // The embedded database has no autovacuum.
  if (!settings.databaseUrl) await db.reader().rows(sql`vacuum analyze`);
}
