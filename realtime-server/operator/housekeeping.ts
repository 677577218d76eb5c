import { pruneSessions } from '#server/people/accounts/sessions.ts';
import { pruneLoginRequests } from '#server/people/wallet-login/requests.ts';
import { sql } from '#server/platform/database/sql.ts';
import { pruneKeptAnswers } from '#server/platform/http/kept-answers.ts';
import type { Site } from '#server/platform/site.ts';
import { pruneOutbox } from '#server/platform/streams/outbox.ts';
import { pruneFeedRequests } from '#server/sports/feed/requests.ts';

export async function deleteExpiredRows({ db, settings }: Site) {
  await pruneOutbox(db.writer());
  await pruneSessions(db.writer());
  await pruneLoginRequests(db.writer());
  await pruneKeptAnswers(db.writer());
  await pruneFeedRequests(db.writer());
  // The embedded database has no autovacuum.
  if (!settings.databaseUrl) await db.writer().rows(sql`vacuum analyze`);
}
