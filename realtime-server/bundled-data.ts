import { addBundledFixtures } from './sports/fixtures/bundled.ts';
import { prepareEngines } from './pools/mechanics/registry.ts';
import type { Tx } from './platform/database/database.ts';

/** Stores whatever this release brings that the database lacks. */
export async function addBundledData(tx: Tx) {
  await addBundledFixtures(tx);
  await prepareEngines(tx);
}
