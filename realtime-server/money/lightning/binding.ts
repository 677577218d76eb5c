import type { Database, Db } from '#server/platform/database/database.ts';
import type { Logger } from '#server/platform/log.ts';
import type { LndSettings } from '#server/platform/settings.ts';
import { establishFact, readFact } from '#server/platform/site-facts.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { LndConnection, type Patience } from './lnd/connection.ts';
import { explainFailure } from './lnd/errors.ts';
import { LndNode } from './lnd/lnd-node.ts';
import type { LightningNode, Network, NodeIdentity } from './node.ts';
import { PracticeNode } from './practice/practice-node.ts';

const holdsOtherSats = (remembered: string, wanted: string) =>
  new StartupError(
    `Bad setting LIGHTNING_BACKEND: this database holds sats of ${remembered}, not ${wanted}`,
  );

/** A database keeps the backend and network it began with, so practice sats never become real. */
export async function bindToNetwork(db: Db, network: Network) {
  if (network === 'bitcoin' && !db.settings.databaseUrl) {
    throw new StartupError(
      'The embedded database can lose data in a power cut. Set DATABASE_URL to use mainnet',
    );
  }
  const wanted = `${db.settings.lightningBackend} on ${network}`;
  const remembered = await establishFact(db, 'lightning', wanted);
  if (remembered !== wanted) throw holdsOtherSats(remembered, wanted);
}

export const cannotReachLnd = (error: unknown) =>
  new StartupError(`Cannot reach LND at LND_SOCKET: ${explainFailure(error)}`);

/** Only a first start needs the node. After that the site carries on without it. */
async function identify(db: Db, connection: LndConnection, log: Logger): Promise<NodeIdentity> {
  const remembered = await readFact(db, 'lightning');
  if (remembered && !remembered.startsWith('lnd ')) throw holdsOtherSats(remembered, 'lnd');
  const publicKey = await readFact(db, 'node_key');

  const identity = await connection.identify().catch((error: unknown) => {
    if (!remembered || !publicKey) throw cannotReachLnd(error);
    log.warn(`LND is unreachable, and payments wait until it is back. ${explainFailure(error)}`);
    return { network: remembered.split(' ').at(-1) as Network, publicKey };
  });
  await bindToNetwork(db, identity.network);
  if ((await establishFact(db, 'node_key', identity.publicKey)) !== identity.publicKey) {
    throw new StartupError(
      'LND_SOCKET names another node than this database was using. If that is meant, run `stackwins move-node`',
    );
  }
  return identity;
}

async function openLnd(db: Database, settings: LndSettings, log: Logger, patience?: Patience) {
  const connection = await LndConnection.open(settings, patience);
  try {
    return new LndNode(connection, await identify(db.reader(), connection, log), db.clock);
  } catch (error) {
    connection.close();
    throw error;
  }
}

export async function openNode(
  db: Database,
  log: Logger,
  patience?: Patience,
): Promise<LightningNode> {
  const { lnd } = db.settings;
  if (lnd) return openLnd(db, lnd, log, patience);
  await bindToNetwork(db.reader(), 'regtest');
  return PracticeNode.open(db);
}
