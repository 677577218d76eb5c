import { sql } from '#server/platform/database/sql.ts';
import { recordAction } from '#server/people/admin-log.ts';
import { markFailed } from '../withdrawals/finish.ts';
import { countOf } from '#domain/text.ts';
import type { Database } from '#server/platform/database/database.ts';
import { StartupError } from '#server/platform/errors.ts';
import { readFact, setFact } from '#server/platform/site-facts.ts';
import { Payment } from '../payments/entities.ts';
import { abandonPayment } from '../payments/settle.ts';
import { Withdrawal } from '../withdrawals/entities.ts';
import { changeBackend, NODE_KEY_FACT } from './binding.ts';
import type { ChosenBackend } from './registry.ts';

const MOVED = 'The site moved to another Lightning node';

/**
 * Binds the database to the node that the settings now name, and returns its key.
 * Only the old node knows what became of open invoices and withdrawals, so they must end first.
 */
export async function moveNode(db: Database, to: ChosenBackend, { abandon = false }) {
  if (!to.identify)
    throw new StartupError(
      'Set LIGHTNING_BACKEND to lnd or nwc, with the settings of the new node',
    );
  const { network, publicKey } = await to.identify(to.settings);

  await db.transaction(async (tx) => {
    await changeBackend(tx, to.name, network);
    // The open invoices of the same node can still be paid, so none may be abandoned.
    if ((await readFact(tx, NODE_KEY_FACT)) === publicKey) return;
    const invoices = await tx.em.find(Payment, { status: 'pending' });
    const onOtherNodes = { status: 'pending', nodeKey: { $ne: publicKey } } as const;
    const pending = await tx.em.find(Withdrawal, onOtherNodes);
    // No node was ever asked to pay these, so no node's word is needed.
    const unsent = pending.filter(({ attempts }) => attempts === 0);
    const withdrawals = pending.length - unsent.length;
    if (invoices.length + withdrawals > 0 && !abandon) {
      const open = `${countOf(invoices.length, 'invoice')} and ${countOf(withdrawals, 'withdrawal')}`;
      throw new StartupError(
        `The old node still has ${open} open. Let them end there, or pass --abandon`,
      );
    }
    for (const invoice of invoices) await abandonPayment(tx, invoice, MOVED);
    for (const held of unsent) await markFailed(tx, held, MOVED);
    // The new node knows nothing of what the old one might still go back on.
    for (const table of [sql`lightning_payments`, sql`withdrawals`])
      await tx.rows(sql`update ${table} set recheck_at = null where recheck_at is not null`);
    await setFact(tx, NODE_KEY_FACT, publicKey);
    await recordAction(tx, null, `Moved the site to the ${to.name} node ${publicKey}`);
  });
  return publicKey;
}
