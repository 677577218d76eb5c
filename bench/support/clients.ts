import http from 'node:http';
import WebSocket from 'ws';
import { now } from './child.ts';

// With a timeout of its own, an agent drops an idle connection before the server says that it will.
const agent = new http.Agent({ keepAlive: true, timeout: 60_000 });

export const cookieOf = (player) => `stackwins_session=token-${player.number}`;

/** Reads the whole answer, whatever it is. With no player it is signed out. A Buffer is a file. */
export const exchange = ({ port }, method, path, player, body) =>
  new Promise((resolve, reject) => {
    const isJson = body && !Buffer.isBuffer(body);
    const headers = {
      ...(player && { cookie: cookieOf(player) }),
      ...(isJson && { 'content-type': 'application/json' }),
    };
    const sent = http.request(
      { agent, host: '127.0.0.1', port, method, path, headers },
      (answer) => {
        const chunks = [];
        answer.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
        answer.on('end', () => resolve({ status: answer.statusCode, chunks }));
      },
    );
    sent.on('error', reject).end(isJson ? JSON.stringify(body) : body);
  });

/** Fails on a refusal. */
export async function request(server, method, path, player, body) {
  const { status, chunks } = await exchange(server, method, path, player, body);
  if (status !== 200) throw new Error(`${method} ${path}: ${Buffer.concat(chunks).toString()}`);
  return chunks;
}

/** Reads an answer of any size, and keeps none of it. */
export async function download({ port }, path, player) {
  const answer = await fetch(`http://127.0.0.1:${port}${path}`, {
    headers: { cookie: cookieOf(player) },
  });
  if (!answer.ok) throw new Error(`GET ${path}: ${await answer.text()}`);
  await answer.body.pipeTo(new WritableStream());
}

export const requestJson = async (...call) =>
  JSON.parse(Buffer.concat(await request(...call)).toString());

/** Requests a second, from so many callers who each wait for their answer. */
export async function rateOf(send, { seconds = 3, callers = 100 } = {}) {
  const start = now();
  let sent = 0;
  const call = async () => {
    while (now() < start + seconds * 1000) await send(sent++);
  };
  await Promise.all(Array.from({ length: callers }, call));
  return (1000 * sent) / (now() - start);
}

/**
 * Socket.IO's protocol over a bare WebSocket. The usual client would spend more time parsing than a
 * server does sending, and so make any two servers look alike.
 */
export async function openSocket({ port }, player, streams) {
  const address = `ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`;
  const socket = new WebSocket(address, {
    headers: { cookie: cookieOf(player) },
    skipUTF8Validation: true,
  });
  const client = { onEvent() {}, close: () => socket.terminate() };
  const waiting = new Map();
  const answerTo = (prefix) => new Promise((resolve) => waiting.set(prefix, resolve));

  socket.on('message', (data) => {
    const head = Buffer.from(data.subarray(0, 40)).toString('latin1');
    if (head.startsWith('42')) client.onEvent(head.split('"')[1], data);
    else if (head === '2') socket.send('3');
    else if (head.startsWith('0')) socket.send('40');
    else waiting.get(/^\d+/.exec(head)[0])?.(head);
  });
  let subscriptions = 0;
  client.subscribe = async (stream) => {
    const id = subscriptions++;
    socket.send(`42${id}${JSON.stringify(['subscribe', { stream }])}`);
    if (!(await answerTo(`43${id}`)).includes('"success":true'))
      throw new Error(`${stream} was refused`);
  };
  await answerTo('40');
  await Promise.all(streams.map(client.subscribe));
  return client;
}

export async function openSockets(server, players, streamsOf) {
  const sockets = [];
  for (let at = 0; at < players.length; at += 200) {
    const batch = players.slice(at, at + 200);
    sockets.push(
      ...(await Promise.all(batch.map((one) => openSocket(server, one, streamsOf(one))))),
    );
  }
  return sockets;
}
