import path from 'node:path';
import { scratchFolder } from '#testing/stores.ts';
import { Chain } from './chain.ts';
import { until } from '#testing/daemon.ts';
import { Lnd } from './lnd.ts';

const CHANNEL_SATS = 5_000_000;
/** A peer makes a node keep 1% of their channel. */
export const RESERVE_SATS = CHANNEL_SATS / 100;

/** Enough to activate segwit and taproot, and for the first coins to mature. */
const FIRST_BLOCKS = 450;
/** A channel is announced after this many. */
const CONFIRMATIONS = 6;

/** Three real nodes in a row: the site's, a router that charges fees, and the players' wallet. */
export class Network {
  folder = scratchFolder();
  chain = new Chain(path.join(this.folder, 'btcd'));
  nodes = [];

  /** `hidden` names the node, if any, whose channel to the router is private. */
  async start({ hidden, baseFeeMsat } = {}) {
    await this.chain.start();
    this.router = await this.addNode('router', baseFeeMsat);
    const { address } = await until('an address', () => this.router.cli('newaddress', 'p2wkh'));
    await this.router.stop('SIGKILL');
    await this.chain.stop();
    await this.chain.start(address);
    await this.chain.call('generate', FIRST_BLOCKS);

    [this.site, this.wallet] = await Promise.all([
      this.addNode('site'),
      this.addNode('wallet'),
      this.router.start(),
    ]);
    // As for an operator who buys an inbound channel, all of it starts on the router's side.
    await this.openChannel(this.router, this.site, { hidden: hidden === 'site' });
    const pushSats = CHANNEL_SATS / 2;
    await this.openChannel(this.router, this.wallet, { hidden: hidden === 'wallet', pushSats });
    await this.confirmChannels();
  }

  async addNode(name, baseFeeMsat) {
    const node = new Lnd(this.chain, path.join(this.folder, name), baseFeeMsat);
    this.nodes.push(node);
    await node.start();
    return node;
  }

  async mine(blocks) {
    await this.chain.call('generate', blocks);
    const height = await this.chain.call('getblockcount');
    for (const node of this.nodes) {
      await until('a node to follow the chain', async () => {
        const info = await node.cli('getinfo');
        const caughtUp = info.synced_to_chain && info.block_height === height;
        return caughtUp && (await node.state()) === 'SERVER_ACTIVE';
      });
    }
  }

  /** A node that was restarted is not found again by itself, since none announces an address. */
  connect(from, to) {
    return until('two nodes to connect', async () => {
      const { peers } = await from.cli('listpeers');
      if (peers.some(({ pub_key }) => pub_key === to.publicKey)) return true;
      await from.run('connect', `${to.publicKey}@127.0.0.1:${to.ports.peer}`);
      return false;
    });
  }

  async openChannel(from, to, { hidden = false, pushSats = 0 } = {}) {
    await this.mine(1);
    await this.connect(from, to);
    const amounts = ['--local_amt', CHANNEL_SATS, '--push_amt', pushSats];
    await from.run('openchannel', to.publicKey, ...amounts, ...(hidden ? ['--private'] : []));
  }

  /** Resolves once every node knows the fees of its own channels and of every public one. */
  async confirmChannels() {
    await until('the channels to open', async () => {
      await this.mine(CONFIRMATIONS);
      return (await this.router.cli('pendingchannels')).pending_open_channels.length === 0;
    });
    await this.channelsActive();
    const channels = await this.router.channels();
    for (const node of this.nodes) {
      const seen = channels.filter(
        (each) => !each.private || each.remote_pubkey === node.publicKey,
      );
      await until('news of the channels to spread', async () => {
        const { edges } = await node.cli('describegraph', '--include_unannounced');
        return edges.filter((edge) => edge.node1_policy && edge.node2_policy).length >= seen.length;
      });
    }
  }

  async channelsActive() {
    for (const node of this.nodes) {
      if (node !== this.router) await this.connect(node, this.router);
    }
    for (const node of this.nodes) {
      await until('the channels to be active', async () => {
        const channels = await node.channels();
        return channels.length > 0 && channels.every(({ active }) => active);
      });
    }
  }

  /** Changes what the router charges to reach the wallet, and waits for the wallet to hear of it. */
  async setBaseFee(millisats) {
    const [{ channel_point }] = await this.wallet.channels();
    const fees = ['--base_fee_msat', millisats, '--fee_rate_ppm', 1000, '--time_lock_delta', 80];
    await this.router.run('updatechanpolicy', ...fees, '--chan_point', channel_point);
    await until('the new fee to be known', async () => {
      const edge = await this.wallet.cli('getchaninfo', '--chan_point', channel_point);
      const policy =
        edge.node1_pub === this.router.publicKey ? edge.node1_policy : edge.node2_policy;
      return policy.fee_base_msat === String(millisats);
    });
  }

  async stop() {
    await Promise.all([...this.nodes, this.chain].map((each) => each.stop('SIGKILL')));
  }
}
