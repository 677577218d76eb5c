import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { buffer } from 'node:stream/consumers';

const HOST = '127.0.0.1';

/**
 * A loopback proxy that lets each change reach the site, and then drops its answer. It drops the
 * `first` answer to each request, or `all` of them, or `none`.
 */
export async function lossyProxy(url) {
  const port = Number(new URL(url).port);
  const seen = new Set();
  const sockets = new Set();
  const proxy = { drops: 'first', dropped: [] };

  function shouldDrop({ method, url: path, headers }, body) {
    const name = `${method} ${path} ${body}`;
    const isChange = 'idempotency-key' in headers || method === 'PUT';
    if (!isChange || proxy.drops === 'none' || (proxy.drops === 'first' && seen.has(name)))
      return false;
    seen.add(name);
    proxy.dropped.push(`${method} ${path}`);
    return true;
  }

  const server = http.createServer(async (request, response) => {
    const { method, url: path, headers } = request;
    const body = await buffer(request).catch(() => '');
    const onward = http.request({ host: HOST, port, method, path, headers, agent: false });
    onward.on('error', () => response.destroy()).end(body);
    onward.on('response', (answer) => {
      if (shouldDrop(request, body)) return void (answer.resume(), response.destroy());
      // Chromium would quietly repeat a request that failed on a connection it had used before.
      response.writeHead(answer.statusCode, { ...answer.headers, connection: 'close' });
      answer.pipe(response);
    });
  });
  server.on('connection', (socket) => sockets.add(socket));
  server.on('upgrade', ({ url: path, headers }, near) => {
    const far = net.connect(port, HOST);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    far.write(`GET ${path} HTTP/1.1\r\n${lines.join('')}\r\n`);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, HOST), 'listening');

  return Object.assign(proxy, {
    url: `http://${HOST}:${server.address().port}`,
    close() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  });
}
