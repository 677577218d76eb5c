import { sum } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import { entryName } from '#domain/pools/entries.ts';
import { hasBegun } from '#domain/pools/joining.ts';
import { isCommissioner } from '#domain/pools/policy.ts';
import { isInPlay, statusInPlay } from '#domain/pools/status.ts';
import { conflict, forbidden, notFound } from '#domain/problem.ts';
import { notify, notifyUser } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql, type Sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { publish, recheckAccess } from '#server/platform/streams/outbox.ts';
import { announceSquares } from '../mechanics/squares/board.ts';
import { paidInFor } from '../prizes/refund.ts';
import { poolWithRight, visiblePool } from '../records/access.ts';
import { announcePool, announceStandings } from '../records/announce.ts';
import { ENTRANTS, hasAdminEntrant, notYourEntry, type Entrant } from '../records/entrants.ts';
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
  if (!isInPlay(pool.status) || hasBegun(pool, tx.now()))
    throw conflict('play_begun', 'Play has begun, so entries can no longer be given up');
  const { id, poolId, userId, giverId, paidSats: sats } = entrant;
  await tx.rows(sql`delete from pool_participants where id = ${id}`);
  const refunds = paidInFor(entrant, pool).map((paid) => ({ ...paid, key: `unseat:${paid.key}` }));
  await changePot(tx, pool, refunds);
  if (giverId) {
    const message = `${entrant.username} no longer has the entry that you gave in ${pool.name}. ${formatSats(pool.entryFee)} went back to your balance.`;
    await notifyUser(tx, giverId, { poolId, type: 'refund', title: 'Refund', message });
  }

  pool.adminPlaying = await hasAdminEntrant(tx, poolId);
  pool.currentParticipants -= 1;
  pool.status = statusInPlay(pool);

  const message = `${what}${sats > 0 ? `, with a refund of ${formatSats(sats)}` : ''}${giverId ? ' to its giver' : ''}`;
  await appendToLog(tx, poolId, actor, [{ kind: 'seat', message }]);
  recheckAccess(tx, `pool:${poolId}`);
  recheckAccess(tx, `members:${poolId}`);
  publish(tx, `pool:${poolId}`, 'participant:left', presentParticipant(entrant));
  publish(tx, `user:${userId}`, 'entry:removed', { entryId: id, poolId });
  announceSquares(tx, pool);
  announcePool(tx, pool);
  announceStandings(tx, pool);
  return { refund: sum(refunds.flatMap((one) => (one.userId === userId ? one.sats : []))) };
}

export async function leavePool(tx: Tx, poolId: string, viewer: Viewer, entryId?: string) {
  await lockWholePool(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  const named = entryId ? sql`and e.id = ${entryId}` : sql``;
  const entrant = await findEntrant(tx, poolId, sql`e.user_id = ${viewer.id} ${named}`);
  if (!entrant) throw entryId ? notYourEntry() : forbidden('You are not in this pool');
  const what =
    pool.entriesPerUser > 1 ? `Gave up the entry ${entryName(pool, entrant)}` : 'Left the pool';
  return unseat(tx, pool, entrant, viewer, what);
}

type Removal = { poolId: string; entryId: string; bar: boolean };

export async function removeEntrant(tx: Tx, viewer: Viewer, { poolId, entryId, bar }: Removal) {
  await lockWholePool(tx, poolId);
  const pool = await poolWithRight(tx, poolId, viewer, 'remove_entrants');
  const entrant = await findEntrant(tx, poolId, sql`e.id = ${entryId}`);
  if (!entrant) throw notFound('Participant');

  const { userId, username, teamName } = entrant;
  const removed = await unseat(tx, pool, entrant, viewer, `Removed ${entryName(pool, entrant)}`);
  if (bar && !isCommissioner(userId, pool)) await barGuest(tx, poolId, userId);
  const refund =
    removed.refund > 0 ? ` ${formatSats(removed.refund)} went back to your balance.` : '';
  const whom = pool.entriesPerUser > 1 ? `your entry "${teamName ?? username}"` : 'you';
  const message = `${viewer.username} removed ${whom} from ${pool.name}.${refund}`;
  await notify(tx, [
    { userId, poolId: null, type: 'refund', title: 'Removed from a pool', message },
  ]);
  return removed;
}
