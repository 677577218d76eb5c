import { commissionersOf } from '#domain/pools/policy.ts';
import { describeWaits } from '#domain/pools/wait-words.ts';
import { type Need, NEEDS } from '#domain/pools/waits.ts';
import type { WaitView } from '#domain/protocol/pool-views.ts';
import { notifyAdmins, notifyEach } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { broadcast, cancelBroadcast, removeFromBells } from './broadcast.ts';
import type { Pool } from './pool.ts';

/** These have notices of their own, which say more. */
const TOLD_ELSEWHERE = new Set<Need>([
  'funding',
  'entrants',
  'picks',
  'draw',
  'dispute',
  'week_review',
]);

/** These hold back a prize that looks won, so every entrant hears why. */
const FOR_EVERYONE = new Set<Need>(['rebuys', 'wipe_out_rebuys', 'survival']);

const threadOf = (pool: Pool, need: Need) => `waiting:${pool.id}:${need}`;

/** Results owed by an administrator are worth a notice only after their week's last lock. */
function worthTelling(waits: WaitView[]) {
  const beingPicked = waits.find(({ need }) => need === 'picks')?.week;
  return waits.filter(
    ({ need, by, week }) =>
      !TOLD_ELSEWHERE.has(need) &&
      !(by === 'administrator' && need !== 'new_time' && need !== 'field' && week === beingPicked),
  );
}

/** Takes an unread notice out of the bells, so that nobody is asked for what has been done. */
async function withdraw(tx: Tx, pool: Pool, need: Need) {
  const thread = threadOf(pool, need);
  let readers = sql`select unnest(${commissionersOf(pool)}::uuid[])`;
  if (FOR_EVERYONE.has(need)) {
    await cancelBroadcast(tx, thread);
    readers = sql`${readers} union select user_id from pool_participants where pool_id = ${pool.id}`;
  }
  await removeFromBells(tx, thread, sql`user_id in (${readers}) and not read`);
}

async function tell(tx: Tx, pool: Pool, { need, by, message, until }: WaitView) {
  const notice = {
    poolId: pool.id,
    type: 'pool_waiting',
    thread: threadOf(pool, need),
    title: by === 'creator' ? 'Your pool needs you' : 'A pool is waiting',
    message: `${pool.name}: ${message}`,
    until: until ? new Date(until) : null,
  } as const;
  await notifyEach(tx, commissionersOf(pool), notice);
  if (FOR_EVERYONE.has(need)) await broadcast(tx, notice);
  // However many pools wait for one tournament, each administrator has one notice of it.
  if (need === 'field')
    await notifyAdmins(tx, { ...notice, type: 'field_wanted', thread: `field:${pool.tournament}` });
}

/** Sends and withdraws notices to match what the pool waits for. With no change, it runs no SQL. */
export async function tellWaits(tx: Tx, pool: Pool) {
  const waits = worthTelling(describeWaits(pool));
  for (const need of NEEDS) {
    const wait = waits.find((candidate) => candidate.need === need);
    const { [need]: before, ...others } = pool.waitsTold;
    const now = wait && [wait.by, wait.week, wait.until].join();
    if (now === before) continue;
    pool.waitsTold = now ? { ...others, [need]: now } : others;
    if (before) await withdraw(tx, pool, need);
    if (wait) await tell(tx, pool, wait);
  }
}
