import { once } from 'node:events';
import https from 'node:https';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { certificateFor } from './certificates.ts';

export const HOSTNAME = 'wallet.test';
export const LOOPBACK = '127.0.0.1';

/**
 * An HTTPS server for one file, which does whatever a test sets as its `answer`. Its `options` for
 * `guardedFetch` send every name and every port here, so that a broken guard reaches nothing else.
 */
export function loopbackHost() {
  const host = {};
  let server;

  beforeAll(async () => {
    const { key, cert } = await certificateFor([HOSTNAME]);
    server = https.createServer({ key, cert }, (request, response) => {
      const url = new URL(request.url, `https://${request.headers.host}`);
      host.requests.push(url.href);
      host.answer(response, url);
    });
    server.on('connection', () => host.connections++);
    await once(server.listen(0, LOOPBACK), 'listening');
    host.options = {
      resolve: async () => [LOOPBACK],
      mayReach: (address) => address === LOOPBACK,
      connection: { ca: cert, port: server.address().port },
    };
  });

  beforeEach(() => {
    Object.assign(host, { requests: [], connections: 0, answer: (response) => response.end('{}') });
  });

  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });

  return host;
}
