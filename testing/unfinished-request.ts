import { once } from 'node:events';
import net from 'node:net';

/**
 * Sends a request to a server on loopback and stops after `sent`, leaving the connection open.
 * `status` is set once an answer comes, and `closed` once the server hangs up.
 */
export async function beginRequest(port, route, headers, sent) {
  const socket = net.connect(port, '127.0.0.1');
  const begun = { socket, status: undefined, text: '', closed: false };
  socket.on('data', (data) => {
    begun.text += data.toString();
    begun.status = Number(begun.text.split(' ', 2)[1]);
  });
  // A server that hangs up on a body resets the connection.
  socket.on('error', () => undefined).on('close', () => (begun.closed = true));
  await once(socket, 'connect');

  const all = { host: '127.0.0.1', 'content-type': 'application/json', ...headers };
  const lines = Object.entries(all).map((header) => `${header.join(': ')}\r\n`);
  socket.write(`${route} HTTP/1.1\r\n${lines.join('')}\r\n`);
  await new Promise((resolve) => socket.write(sent ?? '', resolve));
  return begun;
}
