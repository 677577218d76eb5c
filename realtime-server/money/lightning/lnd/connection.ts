import fs from 'node:fs';
import { isIP } from 'node:net';
import { checkServerIdentity } from 'node:tls';
import type { Client, ClientReadableStream } from '@grpc/grpc-js';
import { errorCode, reasonOf, StartupError } from '#server/platform/errors.ts';
import type { Network, NodeIdentity } from '../node.ts';
import { UNAVAILABLE } from './errors.ts';
import { type Answers, loadProtocol, type Updates } from './protocol.ts';
import type { LndSettings } from './settings.ts';

type Grpc = typeof import('@grpc/grpc-js');

/** The keys are LND's names. Both test networks share one kind of invoice. */
const NETWORKS: Record<string, Network> = {
  mainnet: 'bitcoin',
  testnet: 'testnet',
  testnet4: 'testnet',
  signet: 'signet',
  regtest: 'regtest',
};

export interface Timeouts {
  callMs: number;
  /** It must outlast the node's minute of looking for a route, and end before `SEND_CLAIM_MS`. */
  payMs: number;
  resubscribeMs: number;
}

export const TIMEOUTS: Timeouts = { callMs: 10_000, payMs: 75_000, resubscribeMs: 5000 };

/** With no certificate of the node's own, the machine's certificate authorities vouch for it. */
function openClient(grpc: Grpc, socket: string, cert: Buffer | undefined) {
  const host = socket.replace(/:\d+$/, '').replace(/^\[|\]$/g, '');
  const isAddress = isIP(host) !== 0;
  const credentials = grpc.credentials.createSsl(cert, null, null, {
    ...(isAddress && { checkServerIdentity: (_name, peer) => checkServerIdentity(host, peer) }),
  });
  return new grpc.Client(socket, credentials, {
    // TLS forbids an IP address as the server's name, and Node 25 enforces that. So another name
    // is sent, while the certificate is still checked against the address.
    ...(isAddress && { 'grpc.ssl_target_name_override': 'localhost' }),
    // By default the wait between attempts grows to two minutes, long after the node is back.
    'grpc.max_reconnect_backoff_ms': 2000,
    // Pings reveal a connection that died without being closed.
    'grpc.keepalive_time_ms': 30_000,
    'grpc.max_receive_message_length': -1,
  });
}

export class LndConnection {
  private client: Client;
  private cert: Buffer | undefined;
  private closed = false;

  private constructor(
    private readonly grpc: Grpc,
    private readonly methods: Awaited<ReturnType<typeof loadProtocol>>,
    private readonly settings: LndSettings,
    readonly timeouts: Timeouts,
  ) {
    this.cert = settings.cert?.bytes;
    this.client = openClient(grpc, settings.socket, this.cert);
  }

  static async open(settings: LndSettings, timeouts = TIMEOUTS) {
    // The gRPC libraries are loaded on demand, so that a practice site starts without them.
    const [grpc, methods] = await Promise.all([import('@grpc/grpc-js'), loadProtocol()]);
    try {
      return new LndConnection(grpc, methods, settings, timeouts);
    } catch (error) {
      throw new StartupError(`Bad setting LND_CERT or LND_SOCKET: ${reasonOf(error)}`);
    }
  }

  call<Method extends keyof Answers>(method: Method, request: object = {}) {
    return new Promise<Answers[Method]>((resolve, reject) => {
      const call = this.argumentsOf(method, request, this.timeouts.callMs);
      this.client.makeUnaryRequest(...call, (error, answer) => {
        if (!error) return resolve(answer as Answers[Method]);
        this.followCertificate(error);
        return reject(error);
      });
    });
  }

  /** The caller cancels the stream once it has heard enough. */
  stream<Method extends keyof Updates>(method: Method, request: object, limitMs = Infinity) {
    const call = this.argumentsOf(method, request, limitMs);
    const stream = this.client.makeServerStreamRequest(...call);
    // A cancelled stream ends in an error too, which would crash the process if nothing listened.
    stream.on('error', (error) => this.followCertificate(error));
    return stream as ClientReadableStream<Updates[Method]>;
  }

  async identify(): Promise<NodeIdentity> {
    const info = await this.call('GetInfo');
    const network = NETWORKS[info.chains[0]?.network ?? ''];
    if (!network) throw new Error('The node is not on a Bitcoin network that Stackwins knows');
    return { network, publicKey: info.identity_pubkey };
  }

  close() {
    this.closed = true;
    this.client.close();
  }

  private argumentsOf(method: keyof Answers | keyof Updates, request: object, limitMs: number) {
    const { path, requestSerialize, responseDeserialize } = this.methods[method];
    const metadata = new this.grpc.Metadata();
    metadata.set('macaroon', this.settings.macaroon.toString('hex'));
    const options = { deadline: Date.now() + limitMs };
    return [path, requestSerialize, responseDeserialize, request, metadata, options] as const;
  }

  /** LND replaces its certificate every 14 months, so a failure to connect reads the file again. */
  private followCertificate(error: Error) {
    const file = this.settings.cert?.file;
    if (!file || this.closed || errorCode(error) !== UNAVAILABLE) return;
    try {
      const cert = fs.readFileSync(file);
      if (this.cert?.equals(cert)) return;
      const client = openClient(this.grpc, this.settings.socket, cert);
      this.client.close();
      [this.client, this.cert] = [client, cert];
    } catch {
      // The file is missing while LND writes the new one. The next failure looks again.
    }
  }
}
