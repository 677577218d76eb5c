import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { io } from 'socket.io-client';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Client } from '#testing/client.ts';
import { runCommand } from '#testing/process.ts';
import { PASSWORD, startSite } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';

it('on SIGTERM fails its health check, finishes requests, and sends sockets elsewhere', async () => {
  const other = await startSite();
  onTestFinished(other.stop);
  const server = runCommand({ ...other.store, SHUTDOWN_DELAY_SECONDS: '2' });
  onTestFinished(() => server.stop('SIGKILL'));
  const { url } = await server.ready();
  const visitor = new Client(url);

  const socket = io(url, { transports: ['websocket'], forceNew: true, reconnectionDelay: 50 });
  onTestFinished(() => socket.close());
  await eventually(() => socket.connected);
  // As a load balancer would route it.
  socket.io.opts.port = other.port;
  socket.io.uri = other.url;
  const firstId = socket.id;

  const silent = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`);
  await once(silent, 'open');
  silent.pause();
  const unused = net.connect(new URL(url).port, '127.0.0.1');
  onTestFinished(() => silent.terminate());

  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const slow = http.request(`${url}/api/auth/register/username`, { method: 'POST', headers });
  await once(slow, 'continue');

  const exited = server.stop();
  await eventually(async () => (await visitor.send('GET', '/api/health')).status === 503);
  void server.stop();
  const meanwhile = await visitor.send('GET', '/api/pools');
  expect([meanwhile.status, meanwhile.headers.get('connection')]).toEqual([200, 'close']);

  await once(unused, 'close');
  await eventually(() => socket.connected && socket.id !== firstId, 'the socket to move');
  const began = performance.now();
  slow.end(JSON.stringify({ username: 'latecomer', password: PASSWORD }));
  const [response] = await once(slow, 'response');
  expect(response.resume().statusCode).toBe(200);

  const { code, stdout } = await exited;
  expect(code).toBe(0);
  // Had it waited for the silent socket, it would have used all of its ten seconds.
  expect(performance.now() - began).toBeLessThan(7000);
  expect(stdout).not.toContain('Request served');
  await other.visitor().signIn('login', 'latecomer', PASSWORD);
});
