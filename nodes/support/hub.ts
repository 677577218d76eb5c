import { startRelay } from '#testing/nwc/relay.ts';
import { nwcSettings } from '#server/money/lightning/nwc/settings.ts';
import { startDaemon, until } from '#testing/daemon.ts';
import { randomUUID } from 'node:crypto';
import { freePort } from '#testing/postgres.ts';
import { NWC_TIMEOUTS, NwcConnection } from '#server/money/lightning/nwc/connection.ts';
import assert from 'node:assert/strict';
import { z } from 'zod';
import os from 'node:os';
import path from 'node:path';

const unlockPassword = 'a password for tests';
const SCOPES = [
  'get_info',
  'get_balance',
  'make_invoice',
  'lookup_invoice',
  'pay_invoice',
  'list_transactions',
  'notifications',
];

/** A real Alby Hub on one of the network's LND nodes, with a relay of its own. */
export class Hub {
  async start(lnd) {
    // Some of the public hosts that Hub calls cannot be changed, and it listens on every address.
    assert.deepEqual(
      Object.keys(os.networkInterfaces()),
      ['lo'],
      'Hub may run only where there is nothing but loopback',
    );
    const folder = path.join(lnd.folder, 'hub');
    const nowhere = `http://127.0.0.1:${await freePort()}`;
    this.relay ??= await startRelay();
    this.port ??= await freePort();
    const env = {
      WORK_DIR: folder,
      PORT: this.port,
      RELAY: this.relay.url,
      NETWORK: 'regtest',
      LN_BACKEND_TYPE: 'LND',
      LND_ADDRESS: lnd.socket,
      LND_CERT_FILE: lnd.certFile,
      LND_MACAROON_FILE: path.join(lnd.folder, 'data/chain/bitcoin/regtest/admin.macaroon'),
      MEMPOOL_API: nowhere,
      BOLTZ_API: nowhere,
      REBALANCE_SERVICE_URL: nowhere,
      SEND_EVENTS_TO_ALBY: 'false',
      AUTO_LINK_ALBY_ACCOUNT: 'false',
    };
    this.daemon = startDaemon('albyhub', [], folder, { env });
    await this.daemon.until('Hub to listen', () => this.call('info'));
    if (!this.token) await this.call('setup', { backendType: 'LND', unlockPassword });
    this.token = (await this.call('start', { unlockPassword })).token;
    await this.daemon.until('Hub to start', async () => (await this.call('info')).running);
  }

  async call(route, body) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api/${route}`, {
      headers: {
        'content-type': 'application/json',
        ...(this.token && { authorization: `Bearer ${this.token}` }),
      },
      ...(body && { method: 'POST', body: JSON.stringify(body) }),
    });
    const text = await response.text();
    assert.ok(response.ok, text);
    return text && JSON.parse(text);
  }

  /** Makes a connection as its owner does, and gives the site's settings for it. */
  async connect(more) {
    const app = {
      name: randomUUID(),
      scopes: SCOPES,
      budgetRenewal: 'never',
      unlockPassword,
      ...more,
    };
    // Hub limits how often this route may be called.
    const { pairingUri } = await until('a connection', () => this.call('apps', app));
    const settings = { LIGHTNING_BACKEND: 'nwc', NWC_URL: pairingUri };
    const connection = new NwcConnection(nwcSettings.parse(settings), {
      ...NWC_TIMEOUTS,
      callMs: 500,
    });
    await until('Hub to answer it', () => connection.ask('get_info', {}, z.object({}))).finally(
      () => connection.close(),
    );
    return settings;
  }

  async stop() {
    await this.daemon?.stop('SIGKILL');
    this.relay?.stop();
  }
}
