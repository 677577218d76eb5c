import { pruneSessions } from '#server/people/accounts/sessions.ts';
import { pruneFeedRequests } from '#server/sports/feed/requests.ts';
import { sql } from '#server/platform/database/sql.ts';
import { pruneKeptAnswers } from '#server/platform/http/kept-answers.ts';
import type { Site } from '#server/platform/site.ts';
import { pruneOutbox } from '#server/platform/streams/outbox.ts';
import { pruneLoginRequests } from '#server/people/wallet-login/requests.ts';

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
