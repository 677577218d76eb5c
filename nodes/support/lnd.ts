import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { documentedBakeCommand } from '#testing/lnd/macaroon.ts';
import { freePort } from '#testing/postgres.ts';
import { askJson } from './ask-json.ts';
import { startDaemon, until } from '#testing/daemon.ts';

const PASSWORD = Buffer.from('a password for tests').toString('base64');

/** A real LND node on loopback, driven through `lncli` as its operator would drive it. */
export class Lnd {
  /** To forward a payment it charges the base fee and a tenth of a percent. */
  constructor(chain, folder, baseFeeMsat = 1000) {
    Object.assign(this, { chain, folder, baseFeeMsat, certFile: path.join(folder, 'tls.cert') });
    fs.mkdirSync(folder);
  }

  get socket() {
    return `127.0.0.1:${this.ports.grpc}`;
  }

  /** Starts the node, and leaves its wallet locked as a restart does. */
  async launch() {
    this.ports ??= { grpc: await freePort(), rest: await freePort(), peer: await freePort() };
    const { chain, ports } = this;
    const flags = [
      `--lnddir=${this.folder}`,
      `--rpclisten=${this.socket}`,
      `--restlisten=127.0.0.1:${ports.rest}`,
      `--listen=127.0.0.1:${ports.peer}`,
      '--nobootstrap',
      '--tlsdisableautofill',
      '--bitcoin.regtest',
      '--bitcoin.node=btcd',
      `--btcd.rpchost=127.0.0.1:${chain.port}`,
      `--btcd.rpcuser=${chain.user}`,
      `--btcd.rpcpass=${chain.password}`,
      `--btcd.rpccert=${chain.certFile}`,
      `--bitcoin.basefee=${this.baseFeeMsat}`,
      '--bitcoin.feerate=1000',
      // Otherwise news of a channel takes a minute and a half to spread.
      '--trickledelay=50',
      '--gossip.sub-batch-delay=10ms',
      '--db.batch-commit-interval=10ms',
    ];
    this.daemon = startDaemon('lnd', flags, this.folder);
    await this.daemon.until('LND to start', async () =>
      ['NON_EXISTING', 'LOCKED'].includes(await this.state()),
    );
  }

  rest(route, body) {
    return askJson({ port: this.ports.rest, certFile: this.certFile }, `/v1/${route}`, body);
  }

  async state() {
    return (await this.rest('state')).state;
  }

  /** The first time, this makes the wallet. */
  async unlock() {
    const wallet_password = PASSWORD;
    if ((await this.state()) === 'LOCKED') {
      await this.rest('unlockwallet', { wallet_password });
    } else {
      const { cipher_seed_mnemonic } = await this.rest('genseed');
      await this.rest('initwallet', { wallet_password, cipher_seed_mnemonic });
    }
    await this.daemon.until('LND to open its wallet', async () => {
      this.publicKey = (await this.cli('getinfo')).identity_pubkey;
      return true;
    });
  }

  async start() {
    await this.launch();
    await this.unlock();
  }

  stop(signal) {
    return this.daemon?.stop(signal);
  }

  async run(...args) {
    const node = [`--lnddir=${this.folder}`, '--network=regtest', `--rpcserver=${this.socket}`];
    const options = { cwd: this.folder, env: { PATH: process.env.PATH, HOME: this.folder } };
    return (await promisify(execFile)('lncli', [...node, ...args.map(String)], options)).stdout;
  }

  async cli(...args) {
    return JSON.parse(await this.run(...args));
  }

  /** Runs the command in the manual, less any permissions named, and gives the file that it wrote. */
  async bakeMacaroon(...without) {
    const args = documentedBakeCommand().filter((arg) => !without.includes(path.basename(arg)));
    await this.run(...args);
    const file = path.join(this.folder, `${randomBytes(4).toString('hex')}.macaroon`);
    fs.renameSync(path.join(this.folder, args[args.indexOf('--save_to') + 1]), file);
    return file;
  }

  async channels() {
    return (await this.cli('listchannels')).channels;
  }

  async invoice(sats, ...flags) {
    const added = await this.cli('addinvoice', '--amt', sats, '--memo', 'Winnings', ...flags);
    return { invoice: added.payment_request, paymentHash: added.r_hash };
  }

  /** An invoice whose payment stays in flight until the test settles or cancels it. */
  async holdInvoice(sats) {
    const preimage = randomBytes(32);
    const paymentHash = createHash('sha256').update(preimage).digest('hex');
    const added = await this.cli('addholdinvoice', '--private', paymentHash, sats);
    return {
      paymentHash,
      invoice: added.payment_request,
      held: () =>
        until('the payment to be held', async () => {
          return (await this.lookUp({ paymentHash })).state === 'ACCEPTED';
        }),
      settle: () => this.run('settleinvoice', preimage.toString('hex')),
      cancel: () => this.run('cancelinvoice', paymentHash),
    };
  }

  lookUp({ paymentHash }) {
    return this.cli('lookupinvoice', paymentHash);
  }

  /** Throws, with LND's reason, unless the payment arrives. */
  async pay({ invoice }) {
    await this.run('payinvoice', '--force', '--json', '--max_parts=1', invoice).catch((error) => {
      throw new Error(
        `${error.stderr} ${/FAILURE_REASON_(?!NONE)\w+/.exec(error.stdout)?.[0] ?? ''}`,
      );
    });
  }

  /** Pays a direct peer's invoice with more than it asks for. */
  async overpay({ invoice }, sats) {
    const { destination, payment_hash, payment_addr, cltv_expiry } = await this.cli(
      'decodepayreq',
      invoice,
    );
    const to = ['--hops', destination, '--final_cltv_delta', cltv_expiry];
    const built = await this.cli('buildroute', ...to, '--amt', sats);
    built.route.hops[0].mpp_record = { payment_addr, total_amt_msat: String(sats * 1000) };
    const route = ['--payment_hash', payment_hash, '--routes', JSON.stringify(built)];
    assert.equal((await this.cli('sendtoroute', ...route)).status, 'SUCCEEDED');
  }

  async payments() {
    return (await this.cli('listpayments', '--include_incomplete', '--max_payments', 1000))
      .payments;
  }

  /** Each sum that came in and went out, by the node's own records, rounded as the site must round. */
  async movements() {
    const { invoices } = await this.cli('listinvoices', '--max_invoices', 1000);
    const received = invoices
      .filter(({ state }) => state === 'SETTLED')
      .map(({ amt_paid_msat }) => Math.floor(amt_paid_msat / 1000));
    const sent = (await this.payments())
      .filter(({ status }) => status === 'SUCCEEDED')
      .map(({ value_msat, fee_msat }) => Math.ceil(value_msat / 1000) + Math.ceil(fee_msat / 1000));
    return { received, sent };
  }
}
