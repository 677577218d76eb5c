import type { Database } from '../platform/database/database.ts';
import { establishFact } from '../platform/site-facts.ts';
import { StartupError } from '../platform/startup-error.ts';
import type { LightningNode } from './node.ts';
import { PracticeNode } from './practice/practice-node.ts';

/** A database keeps the backend and network it began with, so practice sats never become real. */
export async function openNode(db: Database): Promise<LightningNode> {
  const node = await PracticeNode.open(db);
  const wanted = `${db.settings.lightningBackend} on ${node.network}`;
  const remembered = await establishFact(db.reader(), 'lightning', wanted);
  if (remembered !== wanted) {
    throw new StartupError(
      `Bad setting LIGHTNING_BACKEND: this database holds sats of ${remembered}, not ${wanted}`,
    );
  }
  return node;
}
