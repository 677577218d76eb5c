import { recordAction } from '#server/people/admin-log.ts';
import { commissionersOf, isCommissioner } from '#domain/pools/policy.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict, forbidden, notFound } from '#domain/problem.ts';
import { notifyAdmins, notifyEach } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { advancePool } from '../lifecycle/advance.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { visiblePool } from '../records/access.ts';
import { announcePool } from '../records/announce.ts';
import { hasSeat } from '../records/entrants.ts';
import { userIdsOf } from '../records/ids.ts';
import { lockPoolRow, lockWholePool } from '../records/locks.ts';
import { appendToLog } from '../records/log.ts';
import { Pool, PoolLogLine } from '../records/pool.ts';
import { recordWhoDecided } from '../results/authority.ts';
import { Dispute } from './entities.ts';
import { disputableResults } from './queries.ts';

export async function raiseDispute(
  tx: Tx,
  poolId: string,
  viewer: Viewer,
  sent: { logId: number; reason: string },
) {
  await lockPoolRow(tx, poolId);
  const pool = await visiblePool(tx, poolId, viewer);
  const userId = viewer.id;
  if (!(await hasSeat(tx, poolId, userId)))
    throw forbidden('Only a participant can dispute a result');
  if (isEnded(pool.status) || (pool.settlesAt && pool.settlesAt <= tx.now()))
    throw conflict('review_over', 'The time for disputes is over');
  if (isCommissioner(userId, pool)) throw forbidden('You can correct your own results instead');
  const [line] = await disputableResults(tx, pool, userId, sent.logId);
  if (!line) {
    const message = "Only the creator's own result can be disputed, once, while it stands";
    throw conflict('not_disputable', message);
  }

  const { id } = tx.em.create(Dispute, { ...sent, poolId, userId, createdAt: tx.now() });
  pool.disputed = true;
  const message = `Disputed "${line.result}": ${sent.reason}`;
  await appendToLog(tx, poolId, viewer, [{ kind: 'dispute', message }]);
  const notice = {
    poolId,
    type: 'disputed',
    thread: `dispute:${poolId}`,
    title: 'A result is disputed',
    message: `${viewer.username} disputes "${line.result}" in ${pool.name}. The ${pool.free ? 'final standings' : 'prizes'} wait for an administrator.`,
  } as const;
  await notifyAdmins(tx, notice);
  await notifyEach(tx, commissionersOf(pool), notice);
  announcePool(tx, pool);
  return { id };
}

export async function decideDispute(
  tx: Tx,
  id: string,
  admin: Viewer,
  { upheld, note }: { upheld: boolean; note?: string | null },
) {
  const dispute = await tx.em.findOne(Dispute, id);
  if (!dispute) throw notFound('Dispute');
  const { poolId, logId } = dispute;
  await lockWholePool(tx, poolId);
  const pool = await tx.em.findOneOrFail(Pool, poolId);
  const { subject, message: result } = await tx.em.findOneOrFail(PoolLogLine, logId);
  const raisers = await tx.rows<{ userId: string }>(sql`
    update pool_disputes set upheld = ${upheld} where log_id = ${logId} and upheld is null
    returning user_id`);
  if (raisers.length === 0 || !pool.disputed || !subject)
    throw conflict('dispute_closed', 'This dispute is no longer open');

  const corrected = (await tx.em.count(PoolLogLine, { poolId, subject, id: { $gt: logId } })) > 0;
  if (upheld && !corrected) throw conflict('not_corrected', 'Correct the result first');
  // An administrator has checked the standing result, so the creator cannot change it again.
  const loaded = await loadPool(tx, pool);
  recordWhoDecided(tx, loaded, [subject], 'administrator');
  pool.disputed = (await tx.em.count(Dispute, { poolId, upheld: null })) > 0;

  const verdict = `${upheld ? 'Upheld' : 'Dismissed'} the dispute of "${result}"${note ? `: ${note}` : ''}`;
  await appendToLog(tx, poolId, admin, [{ kind: 'dispute', message: verdict }]);
  await recordAction(tx, admin, verdict, { poolId });
  const notice = { poolId, type: 'dispute_decided', title: 'Your dispute was decided' } as const;
  await notifyEach(tx, userIdsOf(raisers), { ...notice, message: `${verdict}.` });
  const inReview = pool.finishedWeeks.flatMap(({ week, paysAt }) => (paysAt ? week : []));
  await advancePool(tx, loaded, { restartWindow: upheld, changedWeeks: upheld ? inReview : [] });

  return {};
}
