import { randomUUID } from 'node:crypto';
import { formatSats } from '#domain/money/sats.ts';
import { isCommissioner } from '#domain/pools/policy.ts';
import { invalid } from '#domain/problem.ts';
import { notifyEach } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { poolWithRight } from '../records/access.ts';
import { announcePool } from '../records/announce.ts';
import { loadEntrants } from '../records/entrants.ts';
import { admitGuests } from '../records/guests.ts';
import { userIdsOf } from '../records/ids.ts';
import { lockPoolRow } from '../records/locks.ts';
import type { Pool } from '../records/pool.ts';

/** Locks and returns the pool that is being run again. It and its copies make a season. */
export async function beginCopy(tx: Tx, id: string, creator: Viewer, poolType: string) {
  await lockPoolRow(tx, id);
  const original = await poolWithRight(tx, id, creator, 'run_again');
  if (original.poolType !== poolType) throw invalid('poolType', 'A copy is of the same type');
  original.seasonId ??= randomUUID();
  announcePool(tx, original);
  return original;
}

/** Lets the original's entrants into a copy, and tells them. Whoever was barred stays barred. */
export async function inviteBack(tx: Tx, copy: Pool) {
  if (!copy.copyOf) return;
  const entrants = await loadEntrants(tx, copy.copyOf);
  const userIds = userIdsOf(entrants).filter((id) => !isCommissioner(id, copy));
  await tx.rows(sql`
    insert into pool_guests (pool_id, user_id, barred)
    select ${copy.id}, user_id, true from pool_guests where pool_id = ${copy.copyOf} and barred`);
  await admitGuests(tx, copy.id, userIds);
  const price = copy.entryFee > 0 ? formatSats(copy.entryFee) : 'free';
  await notifyEach(tx, userIds, {
    poolId: copy.id,
    type: 'invited',
    thread: `invited:${copy.seasonId}`,
    title: 'Play again?',
    message: `${copy.name} is open for ${copy.week}. Entry is ${price}.`,
  });
}
