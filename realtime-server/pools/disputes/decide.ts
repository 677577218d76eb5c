import { conflict, notFound } from '#domain/problem.ts';
import { notifyEach } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import { advancePool } from '../lifecycle/advance.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { lockWholePool } from '../records/locks.ts';
import { appendToLog } from '../records/log.ts';
import { Pool, PoolLogLine } from '../records/pool.ts';
import { recordWhoDecided } from '../results/authority.ts';
import { Dispute } from './entities.ts';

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
  // What stands now has been looked at, so the creator cannot change it afterwards.
  const loaded = await loadPool(tx, pool);
  recordWhoDecided(tx, loaded, [subject], 'administrator');
  pool.disputed = (await tx.em.count(Dispute, { poolId, upheld: null })) > 0;

  const verdict = `${upheld ? 'Upheld' : 'Dismissed'} the dispute of "${result}"${note ? `: ${note}` : ''}`;
  await appendToLog(tx, poolId, admin, [{ kind: 'dispute', message: verdict }]);
  await notifyEach(
    tx,
    raisers.map(({ userId }) => userId),
    {
      poolId,
      type: 'dispute_decided',
      title: 'Your dispute was decided',
      message: `${verdict}.`,
    },
  );
  await advancePool(tx, loaded, { restartWindow: upheld });

  return {};
}
