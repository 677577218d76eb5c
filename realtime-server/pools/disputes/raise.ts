import { commissionersOf, isCommissioner } from '#domain/pools/policy.ts';
import { isEnded } from '#domain/pools/status.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import { notifyAdmins, notifyEach } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { visiblePool } from '../records/access.ts';
import { announcePool } from '../records/announce.ts';
import { hasSeat } from '../records/entrants.ts';
import { lockPoolRow } from '../records/locks.ts';
import { appendToLog } from '../records/log.ts';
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
  if (!(await hasSeat(tx, poolId, userId))) throw forbidden('Only an entrant can dispute a result');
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
    message: `${viewer.username} disputes "${line.result}" in ${pool.name}. The prizes wait for an administrator.`,
  } as const;
  await notifyAdmins(tx, notice);
  await notifyEach(tx, commissionersOf(pool), notice);
  announcePool(tx, pool);
  return { id };
}
