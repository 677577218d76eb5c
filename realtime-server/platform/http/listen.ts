import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { Problem } from '#domain/problem.ts';
import { errorCode } from '../database/errors.ts';
import type { Settings } from '../settings.ts';
import { reasonOf, StartupError } from '../startup-error.ts';

const GRACE_MS = 5000;

const stillStarting: http.RequestListener = (_request, response) => {
  const problem = new Problem(503, 'starting', 'Stackwins is starting. Try again in a moment');
  response.writeHead(503, { 'Content-Type': 'application/json', 'Retry-After': '2' });
  response.end(JSON.stringify(problem.toFailure()));
};

/** Takes the port before the database opens, so that a clash is reported at once. */
export async function listen({ host, port }: Settings) {
  const server = http.createServer(stillStarting);
  // Node's own list leaves out WebSockets, and a silent one would hold up a shutdown.
  const connections = new Set<Socket>();
  server.on('connection', (socket) => {
    connections.add(socket.once('close', () => connections.delete(socket)));
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new StartupError(
      errorCode(error) === 'EADDRINUSE'
        ? `Port ${port} is already in use. Stop what is using it, or set another PORT`
        : `Cannot listen on HOST ${host} and PORT ${port}: ${reasonOf(error)}`,
    );
  }

  return {
    server,
    port: (server.address() as AddressInfo).port,
    serve(app: http.RequestListener) {
      server.off('request', stillStarting).on('request', app);
    },
    /** Lets requests in flight finish. */
    close: async () => {
      const hangUp = setTimeout(() => connections.forEach((socket) => socket.destroy()), GRACE_MS);
      const reapIdle = setInterval(() => server.closeIdleConnections(), 50);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(hangUp);
      clearInterval(reapIdle);
    },
  };
}
