import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { SERVICES } from '#server/money/lightning/lnd/protocol.ts';
import { certificateFor } from '../certificates.ts';
import { documentedMethods } from './macaroon.ts';

const library = path.dirname(createRequire(import.meta.url).resolve('lightning'));
const PROTOS = loadSync(['lightning.proto', 'invoices.proto', 'router.proto'], {
  includeDirs: [path.join(library, 'grpc', 'protos')],
  keepCase: true,
  longs: String,
  enums: String,
  defaults: true,
  oneofs: true,
});

export const refusal = (details, code = status.UNKNOWN) =>
  Object.assign(new Error(details), { code, details });

export const drop = (stream) =>
  stream.emit('error', refusal('Connection dropped', status.UNAVAILABLE));

/**
 * Serves `handlers` over TLS on loopback. Each takes the request and, if it streams, the stream.
 * `faultOf(method)` may say `error`, `hang`, `locked`, `forbidden`, or `end` for a stream that closes
 * with nothing in it. A method that the manual's macaroon leaves out is always forbidden.
 */
export async function serveGrpc(handlers, faultOf, host = '127.0.0.1') {
  const allowed = documentedMethods();
  // The first byte is the format's version.
  const macaroon = Buffer.concat([Buffer.of(2), randomBytes(64)]);
  const streams = new Set();

  const serve = (method) => (call, respond) => {
    if (!respond) streams.add(call.on('close', () => streams.delete(call)));
    try {
      const fault = faultOf(method);
      if (fault === 'hang') return;
      if (fault === 'error') throw refusal('the node is not ready', status.UNAVAILABLE);
      if (fault === 'locked') throw refusal('wallet locked, unlock it to enable full RPC access');
      if (call.metadata.get('macaroon')[0] !== macaroon.toString('hex'))
        throw refusal('verification failed: signature mismatch after caveat verification');
      if (fault === 'forbidden' || !allowed.includes(method)) throw refusal('permission denied');
      if (fault === 'end') call.end();
      else if (respond) respond(null, handlers[method](call.request));
      else handlers[method](call.request, call);
    } catch (error) {
      if (respond) respond(error);
      else call.emit('error', error);
    }
  };

  let server;
  let port = 0;
  const endpoint = {
    macaroon,
    dropStreams: () => streams.forEach(drop),
    stop: () => server?.forceShutdown(),
    /** Each start makes a new certificate, as LND's does once the last one has expired. */
    async restart() {
      const { key, cert } = await certificateFor([host]);
      endpoint.stop();
      server = new Server();
      for (const [method, service] of Object.entries(SERVICES))
        server.addService({ [method]: PROTOS[service][method] }, { [method]: serve(method) });
      const pair = { cert_chain: Buffer.from(cert), private_key: Buffer.from(key) };
      const credentials = ServerCredentials.createSsl(null, [pair]);
      port = await promisify(server.bindAsync.bind(server))(`127.0.0.1:${port}`, credentials);
      return Object.assign(endpoint, { socket: `127.0.0.1:${port}`, cert: pair.cert_chain });
    },
  };
  return endpoint.restart();
}
