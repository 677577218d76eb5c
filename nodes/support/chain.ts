import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { freePort } from '#testing/postgres.ts';
import { askJson } from './ask-json.ts';
import { startDaemon } from '#testing/daemon.ts';

/** A regtest chain on btcd, which has no peers and listens for none. */
export class Chain {
  user = 'tests';
  password = randomBytes(16).toString('hex');

  constructor(folder) {
    this.folder = folder;
    this.certFile = path.join(folder, 'rpc.cert');
    fs.mkdirSync(folder);
  }

  get auth() {
    return `${this.user}:${this.password}`;
  }

  /** btcd erases a regtest chain at every start, so it can be restarted only before it has mined. */
  async start(miningAddress) {
    this.port ??= await freePort();
    const flags = [
      '--regtest',
      '--txindex',
      '--nolisten',
      '--nodnsseed',
      `--rpclisten=127.0.0.1:${this.port}`,
      `--rpcuser=${this.user}`,
      `--rpcpass=${this.password}`,
      `--rpccert=${this.certFile}`,
      `--rpckey=${path.join(this.folder, 'rpc.key')}`,
      `--datadir=${this.folder}`,
      `--logdir=${this.folder}`,
      ...(miningAddress ? [`--miningaddr=${miningAddress}`] : []),
    ];
    this.daemon = startDaemon('btcd', flags, this.folder);
    await this.daemon.until('btcd to start', () => this.call('getinfo'));
  }

  async call(method, ...params) {
    return (await askJson(this, '/', { jsonrpc: '1.0', id: 1, method, params })).result;
  }

  stop(signal) {
    return this.daemon?.stop(signal);
  }
}
