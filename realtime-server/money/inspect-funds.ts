import type { MoneySite } from './site.ts';
import { isDeepStrictEqual } from 'node:util';
import { checkNode, reportWarnings } from './lightning/check-node.ts';
import { pauseWithdrawals } from './withdrawals/pause.ts';
import { readJsonFact, setJsonFact } from '#server/platform/site-facts.ts';
import { auditLedger } from './ledger/audit.ts';
import { Db } from '#server/platform/database/database.ts';

const FAULTS_FACT = 'audit_faults';

export const lastAuditFaults = async (db: Db) =>
  (await readJsonFact<string[]>(db, FAULTS_FACT)) ?? [];

/** Audits the ledger, and measures the node against it. A failed audit pauses withdrawals. */
export async function inspectFunds(site: MoneySite) {
  const { db, log } = site;
  const audit = await db.snapshot((view) => auditLedger(view, site.shop));
  const { faults, balanced } = audit;
  if (!balanced) {
    log.error({ faults }, 'The ledger failed its audit');
    await db.transaction((tx) => pauseWithdrawals(tx, 'The ledger failed its audit'));
  }
  if (!isDeepStrictEqual(faults, await lastAuditFaults(db.reader())))
    await setJsonFact(db.writer(), FAULTS_FACT, faults);
  const node = await checkNode(site, audit);
  await reportWarnings(site, node.warnings);
  return { ...audit, ...node };
}
