import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '#domain/problem.ts';
import { errorCode, reasonOf, StartupError } from '../errors.ts';
import type { Settings } from '../settings.ts';
import { LONGEST_BODY_SECONDS } from './receive-body.ts';

/** A shutdown waits this long for requests in flight. */
const GRACE_MS = 10_000;
/** It waits this long for a WebSocket that does not answer, or a connection that never asked. */
const SILENCE_MS = 500;

/** These end what no route is reading: unfinished headers, and the rest of a refused body. */
const TIMEOUTS: http.ServerOptions = {
  headersTimeout: 30_000,
  requestTimeout: (30 + LONGEST_BODY_SECONDS) * 1000,
  connectionsCheckingInterval: 5000,
};

const stillStarting: http.RequestListener = (_request, response) => {
  const problem = new Problem(503, 'starting', 'Stackwins is starting. Try again in a moment');
  response.writeHead(503, { 'Content-Type': 'application/json', 'Retry-After': '2' });
  response.end(JSON.stringify(problem.toFailure()));
};

const askToHangUp: http.RequestListener = (_request, response) => {
  response.setHeader('Connection', 'close');
};

/** Takes the port before the database opens, so that a clash is reported at once. */
export async function listen({ host, port, shutdownDelayMs }: Settings) {
  const server = http.createServer(TIMEOUTS, stillStarting);
  // Node's own list leaves out WebSockets, and a silent one would hold up a shutdown.
  const connections = new Set<Socket>();
  const upgraded = new WeakSet<Duplex>();
  server.on('connection', (socket) => {
    connections.add(socket.once('close', () => connections.delete(socket)));
  });
  try {
    // After a restart, every client knocks at once.
    await once(server.listen({ port, host, backlog: 4096 }), 'listening');
  } catch (error) {
    throw new StartupError(
      errorCode(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or set another PORT`
        : `Cannot listen on HOST ${host} and PORT ${port}: ${reasonOf(error)}`,
    );
  }

  const hangUpOn = (chosen: (socket: Socket) => boolean) => () => {
    for (const socket of connections) if (chosen(socket)) socket.destroy();
  };
  const hangUpOnAll = hangUpOn(() => true);
  const isSilent = (socket: Socket) => upgraded.has(socket) || socket.bytesRead === 0;

  return {
    server,
    port: (server.address() as AddressInfo).port,
    serve(app: http.RequestListener) {
      server.off('request', stillStarting).on('request', app);
      server.on('upgrade', (_request, socket) => upgraded.add(socket));
    },
    countWebSockets: () => [...connections].filter((socket) => upgraded.has(socket)).length,
    /** Keeps serving while a load balancer notices the failing health check. */
    drain: async () => {
      // A busy connection is never idle, and would otherwise be cut in the middle of a request.
      server.prependListener('request', askToHangUp);
      if (shutdownDelayMs > 0) await sleep(shutdownDelayMs);
    },
    /** Lets requests in flight finish. */
    close: async () => {
      const timers = [
        setInterval(() => server.closeIdleConnections(), 50),
        setInterval(hangUpOn(isSilent), SILENCE_MS),
        setInterval(hangUpOnAll, GRACE_MS),
      ];
      await new Promise((resolve) => server.close(resolve));
      for (const timer of timers) clearInterval(timer);
    },
  };
}
