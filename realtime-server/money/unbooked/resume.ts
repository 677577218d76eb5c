import type { Actor } from '#server/platform/site.ts';
import type { NodeWarning } from '#domain/money/liquidity.ts';
import type { MoneySite } from '../site.ts';
import { conflict } from '#domain/problem.ts';
import { compareWithNode, watchLostTime } from './compare.ts';
import { countOf } from '#domain/text.ts';
import { countToAssign, RESTORED_FACT } from './records.ts';
import { recordAction } from '#server/people/admin-log.ts';
import { forgetFact, readFact } from '#server/platform/site-facts.ts';
import { inspectFunds } from '../inspect-funds.ts';
import { liftPause, lockPause, whyPaused } from '../withdrawals/pause.ts';
import { nodeUnavailable } from '../lightning/node.ts';

/** Returns the risks that only the administrator's express word can override. */
async function risksAfterRestore(site: MoneySite, warnings: NodeWarning[]) {
  const comparison = await compareWithNode(site);
  if (comparison === 'unreachable' || warnings.some(({ code }) => code === 'unreachable'))
    throw nodeUnavailable('the books cannot be compared with it, and withdrawals stay paused');
  return [
    comparison === 'forbidden' &&
      'The node does not let the site list its payments, so nothing was compared',
    warnings.some(({ code }) => code === 'shortfall') && 'The node holds less than is owed',
  ].filter((risk) => risk !== false);
}

export async function resumeWithdrawals(site: MoneySite, admin: Actor, acceptRisk = false) {
  const { db } = site;
  const { balanced, warnings } = await inspectFunds(site);
  if (!balanced)
    throw conflict('audit_failed', 'Withdrawals cannot resume while the ledger fails its audit');
  const restored = await readFact(db.reader(), RESTORED_FACT);
  const risks = restored ? await risksAfterRestore(site, warnings) : [];
  await db.transaction(async (tx) => {
    await lockPause(tx);
    if (!(await whyPaused(tx))) return;
    const waiting = await countToAssign(tx);
    if (waiting > 0)
      throw conflict(
        'unassigned_payments',
        `The node has ${countOf(waiting, 'payment')} that the books lack. Assign each before withdrawals resume`,
      );
    if (risks.length > 0 && !acceptRisk) throw conflict('risk_not_accepted', risks.join('. '));
    if (restored && site.node.doubted) await watchLostTime(tx, restored);
    await forgetFact(tx, RESTORED_FACT);
    await liftPause(tx);
    await recordAction(tx, admin, ['Resumed withdrawals', ...risks].join('. '));
  });
}
