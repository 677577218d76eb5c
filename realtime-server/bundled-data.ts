import type { Tx } from './platform/database/database.ts';
import { addBundledFixtures } from './sports/fixtures/bundled.ts';
import { addBundledPlayers } from './sports/players/players.ts';

/** Stores whatever this release brings that the database lacks. */
export async function addBundledData(tx: Tx) {
  await addBundledFixtures(tx);
  await addBundledPlayers(tx);
}
