import type { AuthenticatedLnd } from 'lightning';
import type { LndSettings } from '../../platform/settings.ts';
import { reasonOf, StartupError } from '../../platform/startup-error.ts';
import { withinTime } from '../../platform/within-time.ts';
import type { Network, NodeIdentity } from '../node.ts';
import { LndError } from './outcomes.ts';

type Library = typeof import('lightning');

/** LND names its chain by the genesis block's hash, in reverse byte order. */
const NETWORKS: Record<string, Network> = {
  '6fe28c0ab6f1b372c1a6a246ae63f74f931e8365e15a089c68d6190000000000': 'bitcoin',
  '43497fd7f826957108f4a30fd9cec3aeba79972084e90ead01ea330900000000': 'testnet',
  '43f08bdab050e35b567c864b91f47f50ae725ae2de53bcfbbaf284da00000000': 'testnet',
  f61eee3b63a380a477a063af32b2bbc97c9ff9f01f2c4225e973988108000000: 'signet',
  '06226e46111a0b59caaf126043eb5bbf28c34f3a5e332a1fc7b2b73cf188910f': 'regtest',
};

export interface Patience {
  callMs: number;
  /** Longer than the node's own minute of looking for a route, and shorter than a sender's claim. */
  payMs: number;
  resubscribeMs: number;
}

export const PATIENCE: Patience = { callMs: 10_000, payMs: 75_000, resubscribeMs: 5000 };

/** The gRPC client. None of its calls has a deadline, so each is given one here. */
export class LndConnection {
  private constructor(
    readonly library: Library,
    readonly lnd: AuthenticatedLnd,
    readonly patience: Patience,
  ) {}

  static async open(settings: LndSettings, patience = PATIENCE) {
    // It takes most of a second to load, which a practice site need not pay.
    const { default: library } = (await import('lightning')) as unknown as { default: Library };
    try {
      return new LndConnection(library, library.authenticatedLndGrpc(settings).lnd, patience);
    } catch (error) {
      throw new StartupError(`Bad setting LND_CERT or LND_SOCKET: ${reasonOf(error)}`);
    }
  }

  call<Result>(
    work: (library: Library, lnd: AuthenticatedLnd) => Promise<Result>,
    milliseconds = this.patience.callMs,
  ) {
    const answer = work(this.library, this.lnd).catch((rejection: unknown) => {
      throw new LndError(rejection);
    });
    return withinTime(answer, milliseconds);
  }

  async identify(): Promise<NodeIdentity> {
    const info = await this.call(({ getWalletInfo }, lnd) => getWalletInfo({ lnd }));
    const network = NETWORKS[info.chains[0] ?? ''];
    if (!network) throw new Error('The node is not on a Bitcoin network that Stackwins knows');
    return { network, publicKey: info.public_key };
  }

  close() {
    for (const service of Object.values(this.lnd) as { close(): void }[]) service.close();
  }
}
