import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { notifyAdmins } from '#server/people/notifications/notify.ts';
import { after } from '#server/platform/clock.ts';
import type { Db, Tx, Writer } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { FixtureChange } from '../fixtures/amend.ts';
import type { SportsSite } from '../site.ts';
import { FeedError, fetchFeed, UnreadableReply } from './espn/client.ts';

const [FIRST_BACK_OFF, LONGEST_BACK_OFF] = [30_000, 15 * MINUTE];

/** A dropped connection or two is ordinary, and nothing for the administrator to do. */
const FAILURES_BEFORE_ALERT = 3;

/** A read names one address of the feed, how fresh it must be, and what to do with its reply. */
export interface FeedRead {
  path: string;
  what: string;
  everyMs: number;
  /** Each doubt is a sentence about something in the reply that an administrator must look at. */
  store(tx: Tx, reply: unknown): Promise<{ changes: FixtureChange[]; doubts: string[] }>;
}

/** Only the server that wins this claim makes the request, so the feed is asked once. */
async function claim(db: Writer, { path, everyMs }: FeedRead) {
  const backOff = sql`least(${LONGEST_BACK_OFF}, ${FIRST_BACK_OFF} * 2 ^ least(r.failures, 20))`;
  const [won] = await db.rows<{ failures: number; problem: string | null }>(sql`
    insert into feed_requests as r (path, asked_at) values (${path}, ${db.now()})
    on conflict (path) do update set asked_at = excluded.asked_at
    where r.asked_at <= excluded.asked_at
      - interval '1 millisecond' * case when r.failures = 0 then ${everyMs} else ${backOff} end
    returning failures, problem`);
  return won;
}

/** Stores what is wrong with an address, and tells the administrators if that is new. */
async function reportProblem(tx: Tx, path: string, was: string | null, problem: string | null) {
  if (problem === was) return;
  await tx.rows(sql`update feed_requests set problem = ${problem} where path = ${path}`);
  if (!problem) return;
  const notice = { type: 'feed_trouble', thread: 'feed', poolId: null } as const;
  await notifyAdmins(tx, { ...notice, title: 'The score feed needs you', message: problem });
}

/** Does nothing if the address is fresh enough or is being backed off from. */
export async function readFeed(site: SportsSite, read: FeedRead) {
  const { db, settings, stopping } = site;
  const { path, what } = read;
  const origin = settings.scoreFeedUrl;
  const before = origin && (await claim(db.writer(), read));
  if (!origin || !before) return;
  try {
    const reply = await fetchFeed(origin, path, stopping);
    await db.transaction(async (tx) => {
      const { changes, doubts } = await read.store(tx, reply);
      await site.fixtureFollowers.onFixturesChanged(tx, changes);
      await tx.rows(
        sql`update feed_requests set failures = 0, read_at = ${tx.now()} where path = ${path}`,
      );
      const problem = doubts.length > 0 ? `${what}: ${doubts.slice(0, 3).join('. ')}.` : null;
      await reportProblem(tx, path, before.problem, problem);
    });
  } catch (error) {
    if (!(error instanceof FeedError)) throw error;
    if (stopping.aborted) return;
    const failures = before.failures + 1;
    await db.transaction(async (tx) => {
      await tx.rows(sql`update feed_requests set failures = ${failures} where path = ${path}`);
      if (failures < FAILURES_BEFORE_ALERT && !(error instanceof UnreadableReply)) return;
      const problem = `${what}: ${error.message}. Nothing was changed.`;
      await reportProblem(tx, path, before.problem, problem);
    });
  }
}

export async function haveBeenRead(db: Db, paths: string[]) {
  const read = await db.rows(sql`
    select from feed_requests where path = any(${paths}) and read_at >= ${after(db.now(), -DAY)}`);
  return read.length === paths.length;
}

export async function feedState(db: Db) {
  type State = { lastRead: Date | null; problems: string[] | null };
  const { lastRead, problems } = await db.one<State>(sql`
    select max(read_at) as last_read, array_agg(distinct problem)
      filter (where problem is not null and asked_at > ${after(db.now(), -7 * HOUR)}) as problems
    from feed_requests`);
  return { lastRead: lastRead?.toISOString() ?? null, problems: problems ?? [] };
}

export const pruneFeedRequests = (db: Writer) =>
  db.rows(sql`delete from feed_requests where asked_at < ${after(db.now(), -7 * DAY)}`);
