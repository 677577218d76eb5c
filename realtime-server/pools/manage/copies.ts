import { randomUUID } from 'node:crypto';
import { formatSats } from '#domain/money/sats.ts';
import { optionsOf } from '#domain/pools/options.ts';
import { staffWho, type StaffMember } from '#domain/pools/policy.ts';
import { invalid } from '#domain/problem.ts';
import type { PoolCreation } from '#domain/protocol/pool-input.ts';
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
import { tellStaff } from '../staff/commands.ts';

/** Locks and returns the pool that is being run again. It and its copies make a season. */
export async function beginCopy(tx: Tx, id: string, creator: Viewer, poolType: string) {
  await lockPoolRow(tx, id);
  const original = await poolWithRight(tx, id, creator, 'run_again');
  if (original.poolType !== poolType) throw invalid('poolType', 'A copy is of the same type');
  original.seasonId ??= randomUUID();
  announcePool(tx, original);
  return original;
}

/** A copy has its original's options and house rules, wherever its own request is silent. */
export function withCarriedTerms<Sent extends PoolCreation>(sent: Sent, original: Pool): Sent {
  const statesSplit = sent.prizePlaces ?? sent.prizeDistribution ?? sent.firstPlacePercent;
  // A split of three places has always had to be sent again, and still does.
  const carriesSplit = statesSplit === undefined && original.prizePlaces.length > 3;
  return {
    houseRules: original.houseRules,
    rounds: original.rounds,
    ...(original.periodPercents.length > 0 && { periodPercents: original.periodPercents }),
    ...sent,
    ...optionsOf(sent, original),
    ...(carriesSplit && { prizePlaces: original.prizePlaces }),
  };
}

/** The staff agreed to help the original's creator, so anyone else has to ask them again. */
export function staffOfCopy(original: Pool, creator: Viewer): StaffMember[] {
  const staff = staffWho(original, 'active');
  if (creator.id === original.creatorId) return staff.map((one) => ({ ...one, graded: false }));
  return [{ userId: original.creatorId, username: original.creatorName }, ...staff]
    .filter(({ userId }) => userId !== creator.id)
    .map(({ userId, username }) => ({ userId, username, standing: 'invited', graded: false }));
}

/** Lets the original's entrants into a copy, and tells them. Whoever was barred stays barred. */
export async function inviteBack(tx: Tx, copy: Pool) {
  if (!copy.copyOf) return;
  await tellStaff(tx, copy, copy.staff);
  const entrants = await loadEntrants(tx, copy.copyOf);
  const userIds = userIdsOf(entrants).filter((id) => id !== copy.creatorId);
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
