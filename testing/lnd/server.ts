import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { Server, ServerCredentials, status } from '@grpc/grpc-js';
import { loadSync } from '@grpc/proto-loader';
import { generate } from 'selfsigned';

const library = path.dirname(createRequire(import.meta.url).resolve('lightning'));
const PROTOS = loadSync(['lightning.proto', 'invoices.proto', 'router.proto'], {
  includeDirs: [path.join(library, 'grpc', 'protos')],
  keepCase: true,
  longs: String,
  enums: String,
  defaults: true,
  oneofs: true,
});

/** All that the documented macaroon allows. Any other call is refused. */
const METHODS = {
  'lnrpc.Lightning': [
    'GetInfo',
    'AddInvoice',
    'LookupInvoice',
    'SubscribeInvoices',
    'ChannelBalance',
  ],
  'invoicesrpc.Invoices': ['CancelInvoice'],
  'routerrpc.Router': ['SendPaymentV2', 'TrackPaymentV2'],
};

export const refusal = (details, code = status.UNKNOWN) =>
  Object.assign(new Error(details), { code, details });

export const drop = (stream) =>
  stream.emit('error', refusal('Connection dropped', status.UNAVAILABLE));

const newCertificate = () =>
  generate([{ name: 'commonName', value: 'lnd' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
    ],
  });

/**
 * Serves `handlers` over TLS on loopback. Each takes the request and, if it streams, the stream.
 * `faultOf(method)` may say `error`, `hang`, or `end` for a stream that closes with nothing in it.
 */
export async function serveGrpc(handlers, faultOf) {
  const keys = await newCertificate();
  const cert = Buffer.from(keys.cert);
  // The first byte is the format's version.
  const macaroon = Buffer.concat([Buffer.of(2), randomBytes(64)]);
  const streams = new Set();

  const serve = (method) => (call, respond) => {
    if (!respond) streams.add(call.on('close', () => streams.delete(call)));
    try {
      const fault = faultOf(method);
      if (fault === 'hang') return;
      if (fault === 'error') throw refusal('the node is not ready', status.UNAVAILABLE);
      if (call.metadata.get('macaroon')[0] !== macaroon.toString('hex'))
        throw refusal('verification failed: signature mismatch after caveat verification');
      if (fault === 'end') call.end();
      else if (respond) respond(null, handlers[method](call.request));
      else handlers[method](call.request, call);
    } catch (error) {
      if (respond) respond(error);
      else call.emit('error', error);
    }
  };

  const server = new Server();
  for (const [service, methods] of Object.entries(METHODS)) {
    const served = methods.map((method) => [method, serve(method)]);
    server.addService(PROTOS[service], Object.fromEntries(served));
  }
  const pair = { cert_chain: cert, private_key: Buffer.from(keys.private) };
  const credentials = ServerCredentials.createSsl(null, [pair]);
  const port = await promisify(server.bindAsync.bind(server))('127.0.0.1:0', credentials);

  return {
    socket: `127.0.0.1:${port}`,
    cert,
    macaroon,
    dropStreams: () => streams.forEach(drop),
    stop: () => server.forceShutdown(),
  };
}
