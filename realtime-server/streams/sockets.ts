import type http from 'node:http';
import { Server, type Socket } from 'socket.io';
import { z } from 'zod';
import { Problem } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import { sessionToken } from '../accounts/cookies.ts';
import { asProblem } from '../platform/http/failures.ts';
import { isOwnOrigin } from '../platform/http/origin.ts';
import type { Site } from '../platform/site.ts';
import { Hub, type Topics } from './hub.ts';
import type { Listener } from './listener.ts';

export const MAX_STREAMS_PER_SOCKET = 200;
const CATCH_UP_MS = 5000;

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const STREAM_NAME = new RegExp(`^(?:lobby|(?:pool|members|user):${UUID}|login:[0-9a-f]{64})$`);

const subscription = z.object({
  stream: z
    .string()
    .regex(STREAM_NAME, 'stream must be lobby, pool:<id>, members:<id>, user:<id> or login:<k1>'),
});

type Reply = (answer: object) => void;

/** The acknowledgement comes last, whatever else a client sent or left out. */
function replyIn(args: unknown[]): Reply {
  const last = args.at(-1);
  return typeof last === 'function' ? (last as Reply) : () => undefined;
}

function greet(site: Site, hub: Hub, socket: Socket) {
  const token = sessionToken(socket.request);
  const listener: Listener = { socket, sessionToken: token, viewer: null, streams: new Set() };
  hub.listeners.add(listener);

  // One at a time, so that an unsubscribe never overtakes the subscribe before it.
  let queue = Promise.resolve();
  function on(event: string, act: (stream: string, reply: Reply) => Promise<void> | void) {
    socket.on(event, (...args: unknown[]) => {
      const reply = replyIn(args);
      queue = queue
        .then(() => act(parse(subscription, args[0] ?? {}).stream, reply))
        .catch((error: unknown) => reply(asProblem(error, site.log).toFailure()));
    });
  }

  on('subscribe', async (stream, reply) => {
    await site.limits.spend('subscriptions', socket.id);
    if (listener.streams.size >= MAX_STREAMS_PER_SOCKET && !listener.streams.has(stream)) {
      const message = `One socket can follow at most ${MAX_STREAMS_PER_SOCKET} streams`;
      throw new Problem(429, 'too_many_streams', message);
    }
    listener.viewer = await site.sessions.viewerOf(token);
    if (socket.connected) hub.subscribe(stream, { listener, reply });
  });

  on('unsubscribe', (stream, reply) => {
    hub.unsubscribe(stream, listener);
    reply({ success: true });
  });

  socket.on('disconnect', () => {
    hub.listeners.delete(listener);
    for (const stream of listener.streams) hub.unsubscribe(stream, listener);
  });
}

/** Serves Socket.IO. Sockets only listen: every change is an HTTP request. */
export function serveStreams(site: Site, server: http.Server, topics: Topics) {
  const io = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: 10_000,
    // A phone that drops off the network without a word is noticed within fifteen seconds.
    pingInterval: 8000,
    pingTimeout: 7000,
    allowRequest: (request, answer) => {
      const allowed = isOwnOrigin(request, site.settings);
      answer(allowed ? null : 'Foreign origin', allowed);
    },
  });
  const hub = new Hub(site, io, topics);
  io.on('connection', (socket) => greet(site, hub, socket));
  site.db.events.on('signal', (signal) => hub.onSignal(signal));
  site.db.events.on('signalsLost', () => hub.onSignalsLost());
  const timer = setInterval(() => void hub.catchUp(), CATCH_UP_MS);

  return () => {
    clearInterval(timer);
    // Closing the transport, not the socket, makes clients reconnect by themselves.
    io.engine.close();
  };
}
