import type { Writer } from '#server/platform/database/database.ts';
import { StartupError } from '#server/platform/errors.ts';
import type { Logger } from '#server/platform/log.ts';
import { readFact, setFactIfAbsent } from '#server/platform/site-facts.ts';
import type { Network, NodeIdentity } from './node.ts';

const holdsOtherSats = (remembered: string, wanted: string) =>
  new StartupError(
    `Bad setting LIGHTNING_BACKEND: this database holds sats of ${remembered}, not ${wanted}`,
  );

/** A database keeps the backend and network it began with, so practice sats never become real. */
export async function bindToNetwork(db: Writer, backend: string, network: Network) {
  if (network === 'bitcoin' && !db.settings.databaseUrl) {
    throw new StartupError(
      'The embedded database can lose data in a power cut. Set DATABASE_URL to use mainnet',
    );
  }
  const wanted = `${backend} on ${network}`;
  const remembered = await setFactIfAbsent(db, 'lightning', wanted);
  if (remembered !== wanted) throw holdsOtherSats(remembered, wanted);
}

/** Holds the words that messages use for a backend, its node and the setting that locates one. */
type Names = Record<'backend' | 'node' | 'setting', string>;

export class NodeUnreachable extends StartupError {
  constructor(
    { node, setting }: Names,
    readonly reason: string,
  ) {
    super(`Cannot reach ${node} at ${setting}: ${reason}`);
  }
}

export const NODE_KEY_FACT = 'node_key';

/** Only a first start needs a real node to answer. After that the site carries on without it. */
export async function bindToNode(
  db: Writer,
  { backend, node, setting }: Names,
  identify: () => Promise<NodeIdentity>,
  log: Logger,
) {
  const remembered = await readFact(db, 'lightning');
  if (remembered && !remembered.startsWith(`${backend} `))
    throw holdsOtherSats(remembered, backend);
  const publicKey = await readFact(db, NODE_KEY_FACT);

  const identity = await identify().catch((error: unknown) => {
    if (!(error instanceof NodeUnreachable) || !remembered || !publicKey) throw error;
    log.warn(`${node} is unreachable, and payments wait until it is back. ${error.reason}`);
    return { network: remembered.split(' ').at(-1) as Network, publicKey };
  });
  await bindToNetwork(db, backend, identity.network);
  if ((await setFactIfAbsent(db, NODE_KEY_FACT, identity.publicKey)) !== identity.publicKey) {
    throw new StartupError(
      `${setting} names another node than this database was using. If that is meant, run \`stackwins move-node\``,
    );
  }
  return identity;
}
