import { formatSats } from '#domain/money/sats.ts';
import { isCommissioner } from '#domain/pools/policy.ts';
import { isLocked } from '#domain/pools/slots.ts';
import { isInPlay, statusInPlay } from '#domain/pools/status.ts';
import { conflict, forbidden, notFound } from '#domain/problem.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql, type Sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { publish, recheckAccess } from '#server/platform/streams/outbox.ts';
import { poolWithRight, visiblePool } from '../records/access.ts';
import { announcePool, announceStandings } from '../records/announce.ts';
import { type Entrant, ENTRANTS, hasAdminEntrant } from '../records/entrants.ts';
import { barGuest } from '../records/guests.ts';
import { lockWholePool } from '../records/locks.ts';
import { appendToLog } from '../records/log.ts';
import type { Pool } from '../records/pool.ts';
import { changePot } from '../records/pot.ts';
import { presentParticipant } from '../records/present.ts';

async function findEntrant(tx: Tx, poolId: string, which: Sql) {
  const [entrant] = await tx.rows<Entrant>(
    sql`${ENTRANTS} where e.pool_id = ${poolId} and ${which} order by e.seat`,
  );
  return entrant;
}

/** Takes back a seat, with its picks, and refunds what was paid for it. */
async function unseat(tx: Tx, pool: Pool, entrant: Entrant, actor: Viewer, what: string) {
  if (!isInPlay(pool.status) || isLocked({ locksAt: pool.firstLockAt }, pool, tx.now()))
    throw conflict('play_begun', 'Play has begun, so seats can no longer be given up');
  const { id, poolId, userId, paidSats: sats } = entrant;
  await tx.rows(sql`delete from pool_participants where id = ${id}`);
  await changePot(tx, pool, [{ key: `unseat:${id}`, kind: 'refund', userId, sats }]);

  pool.adminPlaying = await hasAdminEntrant(tx, poolId);
  pool.currentParticipants -= 1;
  pool.status = statusInPlay(pool);

  const message = `${what}${sats > 0 ? `, with a refund of ${formatSats(sats)}` : ''}`;
  await appendToLog(tx, poolId, actor, [{ kind: 'seat', message }]);
  recheckAccess(tx, `pool:${poolId}`);
  recheckAccess(tx, `members:${poolId}`);
  publish(tx, `pool:${poolId}`, 'participant:left', presentParticipant(entrant));
  publish(tx, `user:${userId}`, 'entry:removed', { entryId: id, poolId });
  announcePool(tx, pool);
  announceStandings(tx, pool);
  return { refund: sats };
}

export async function leavePool(tx: Tx, poolId: string, viewer: Viewer) {
  await lockWholePool(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  const entrant = await findEntrant(tx, poolId, sql`e.user_id = ${viewer.id}`);
  if (!entrant) throw forbidden('You are not in this pool');
  return unseat(tx, pool, entrant, viewer, 'Left the pool');
}

type Removal = { poolId: string; entryId: string; bar: boolean };

export async function removeEntrant(tx: Tx, viewer: Viewer, { poolId, entryId, bar }: Removal) {
  await lockWholePool(tx, poolId);
  const pool = await poolWithRight(tx, poolId, viewer, 'remove_entrants');
  const entrant = await findEntrant(tx, poolId, sql`e.id = ${entryId}`);
  if (!entrant) throw notFound('Entrant');

  const { userId, username, paidSats } = entrant;
  const removed = await unseat(tx, pool, entrant, viewer, `Removed ${username}`);
  if (bar && !isCommissioner(userId, pool)) await barGuest(tx, poolId, userId);
  const refund = paidSats > 0 ? ` ${formatSats(paidSats)} went back to your balance.` : '';
  const message = `${viewer.username} removed you from ${pool.name}.${refund}`;
  await notify(tx, [
    { userId, poolId: null, type: 'refund', title: 'Removed from a pool', message },
  ]);
  return removed;
}
