import type { Logger } from 'pino';
import type { LightningBackend } from '../node.ts';
import { Wallet } from './wallet.ts';
import { NwcNode } from './nwc-node.ts';
import { NwcConnection, type NwcTimeouts } from './connection.ts';
import { reasonOf, StartupError } from '#server/platform/errors.ts';
import { Database } from '#server/platform/database/database.ts';
import { nwcSettings, type NwcSettings } from './settings.ts';
import { anotherNode, bindToNode, NodeUnreachable } from '../binding.ts';

const NAMES = { backend: 'nwc', node: 'the wallet', setting: 'NWC_URL' };

function connect(settings: NwcSettings, timeouts?: NwcTimeouts) {
  try {
    return new Wallet(new NwcConnection(settings, timeouts));
  } catch {
    throw new StartupError("Bad setting NWC_URL: the wallet's key is not a valid one");
  }
}

const vet = (wallet: Wallet) =>
  wallet.vet().catch((error: unknown) => {
    if (error instanceof StartupError) throw error;
    throw new NodeUnreachable(
      NAMES,
      `${reasonOf(error)}. Check that it is running and unlocked, and that the connection has not been removed`,
    );
  });

export async function openNwc(
  settings: NwcSettings,
  db: Database,
  log: Logger,
  timeouts?: NwcTimeouts,
) {
  const wallet = connect(settings, timeouts);
  try {
    const { network, publicKey } = await bindToNode(db.writer(), NAMES, () => vet(wallet), log);
    // The setting alone shows this, even while the wallet cannot be reached.
    if (publicKey !== wallet.key) throw anotherNode(NAMES);
    return new NwcNode(wallet, network, db);
  } catch (error) {
    wallet.connection.close();
    throw error;
  }
}

async function examine(settings: NwcSettings) {
  const wallet = connect(settings);
  try {
    return { ...(await vet(wallet)), holdings: await wallet.holdings(), faults: [] };
  } finally {
    wallet.connection.close();
  }
}

export const nwcBackend: LightningBackend<NwcSettings> = {
  settings: nwcSettings,
  open: openNwc,
  identify: examine,
  examine,
};
