import { capitalised } from '#domain/text.ts';
import { Db, type Writer } from '#server/platform/database/database.ts';
import { StartupError } from '#server/platform/errors.ts';
import type { Logger } from '#server/platform/log.ts';
import { forgetFact, readFact, setFactIfAbsent } from '#server/platform/site-facts.ts';
import type { Network, NodeIdentity } from './node.ts';

const BACKEND_FACT = 'lightning';
export const NODE_KEY_FACT = 'node_key';
const MOVE_ADVICE = 'If that is meant, run `stackwins move-node`';

const holdsOtherSats = (remembered: string, wanted: string) =>
  new StartupError(
    `Bad setting LIGHTNING_BACKEND: this database holds sats of ${remembered}, not ${wanted}` +
      (/practice| on /.test(wanted) || remembered.startsWith('practice') ? '' : `. ${MOVE_ADVICE}`),
  );

/** A database keeps the network that it began with, and practice sats never become real. */
export async function bindToNetwork(db: Writer, backend: string, network: Network) {
  if (network === 'bitcoin' && !db.settings.databaseUrl) {
    throw new StartupError(
      'The embedded database can lose data in a power cut. Set DATABASE_URL to use mainnet',
    );
  }
  const wanted = `${backend} on ${network}`;
  const remembered = await setFactIfAbsent(db, BACKEND_FACT, wanted);
  if (remembered !== wanted) throw holdsOtherSats(remembered, wanted);
}

/** Real sats may move to another real backend, on the same network. */
export async function changeBackend(db: Writer, backend: string, network: Network) {
  const remembered = await readFact(db, BACKEND_FACT);
  if (remembered?.endsWith(` on ${network}`) && !remembered.startsWith('practice'))
    await forgetFact(db, BACKEND_FACT);
  await bindToNetwork(db, backend, network);
}

/** Says which sats and which node a database belongs to, once a server has started on it. */
const readBinding = async (db: Db) => ({
  sats: await readFact(db, BACKEND_FACT),
  publicKey: await readFact(db, NODE_KEY_FACT),
});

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

export const anotherNode = ({ setting }: Names) =>
  new StartupError(`${setting} names another node than this database was using. ${MOVE_ADVICE}`);

/** Only a first start needs a real node to answer. After that the site carries on without it. */
export async function bindToNode(
  db: Writer,
  names: Names,
  identify: () => Promise<NodeIdentity>,
  log: Logger,
) {
  const { backend, node } = names;
  const { sats: remembered, publicKey } = await readBinding(db);
  if (remembered && !remembered.startsWith(`${backend} `))
    throw holdsOtherSats(remembered, backend);
  const identity = await identify().catch((error: unknown) => {
    if (!(error instanceof NodeUnreachable) || !remembered || !publicKey) throw error;
    log.warn(
      `${capitalised(node)} is unreachable, and payments wait until it is back. ${error.reason}`,
    );
    return { network: remembered.split(' ').at(-1) as Network, publicKey };
  });
  await bindToNetwork(db, backend, identity.network);
  if ((await setFactIfAbsent(db, NODE_KEY_FACT, identity.publicKey)) !== identity.publicKey) {
    throw anotherNode(names);
  }
  return identity;
}
