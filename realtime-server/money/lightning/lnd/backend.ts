import { checkPermissions } from './permissions.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Logger } from 'pino';
import type { Database } from '#server/platform/database/database.ts';
import { bindToNode, NodeUnreachable } from '../binding.ts';
import type { LightningBackend } from '../node.ts';
import { LndConnection, type Timeouts } from './connection.ts';
import { explainFailure } from './errors.ts';
import { LndNode } from './lnd-node.ts';
import { type LndSettings, lndSettings } from './settings.ts';

const NAMES = { backend: 'lnd', node: 'LND', setting: 'LND_SOCKET' };

const askIdentity = (connection: LndConnection) =>
  connection.identify().catch((error: unknown) => {
    throw new NodeUnreachable(NAMES, explainFailure(error));
  });

export async function openLnd(
  settings: LndSettings,
  db: Database,
  log: Logger,
  timeouts?: Timeouts,
) {
  const connection = await LndConnection.open(settings, timeouts);
  try {
    const identity = await bindToNode(db.writer(), NAMES, () => askIdentity(connection), log);
    return new LndNode(connection, identity, db.clock);
  } catch (error) {
    connection.close();
    throw error;
  }
}

export const lndBackend: LightningBackend<LndSettings> = {
  settings: lndSettings,
  open: openLnd,
  async examine(settings) {
    const connection = await LndConnection.open(settings);
    try {
      const identity = await askIdentity(connection);
      const holdings = await new LndNode(connection, identity, systemClock).holdings();
      return { ...identity, holdings, ...(await checkPermissions(connection)) };
    } finally {
      connection.close();
    }
  },
  async identify(settings) {
    const connection = await LndConnection.open(settings);
    return askIdentity(connection).finally(() => connection.close());
  },
};
