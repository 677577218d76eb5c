import type http from 'node:http';
import { Server, type Socket } from 'socket.io';
import { Problem } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import { subscription } from '#domain/protocol/subscription.ts';
import { sessionToken } from '../http/cookies.ts';
import { asProblem } from '../http/failures.ts';
import { isOwnOrigin } from '../http/origin.ts';
import type { Site } from '../site.ts';
import { Hub, type Topics } from './hub.ts';
import { type Listener, queueForListener } from './listener.ts';
import { limitBacklogs, writeTogether } from './transport.ts';

export const MAX_STREAMS_PER_SOCKET = 200;
/** A socket can leave every stream and follow as many others, all at once. */
export const MAX_UNANSWERED = 2 * MAX_STREAMS_PER_SOCKET;
const CATCH_UP_MS = 5000;

const TOO_MANY_UNANSWERED = new Problem(
  429,
  'too_many_unanswered',
  `One socket can have at most ${MAX_UNANSWERED} messages waiting for an answer`,
).toFailure();

type Reply = (answer: object) => void;

/** The acknowledgement comes last, whatever else a client sent or left out. */
function replyIn(args: unknown[]): Reply {
  const last = args.at(-1);
  return typeof last === 'function' ? (last as Reply) : () => undefined;
}

type Action = (listener: Listener, stream: string, reply: Reply) => Promise<void> | void;

/** Every socket shares these handlers, since closures of its own would cost it memory. */
function connectionHandler(site: Site, hub: Hub) {
  const listenerOf = (socket: Socket) => socket.data as Listener;

  const handler = (act: Action) =>
    function (this: Socket, ...args: unknown[]) {
      const listener = listenerOf(this);
      const send = replyIn(args);
      if (listener.unanswered >= MAX_UNANSWERED) return send(TOO_MANY_UNANSWERED);
      listener.unanswered++;
      const reply: Reply = (answer) => {
        listener.unanswered--;
        send(answer);
      };
      // Messages are queued, so that an unsubscribe never overtakes the subscribe before it.
      void queueForListener(listener, async () => {
        try {
          await act(listener, parse(subscription, args[0] ?? {}).stream, reply);
        } catch (error) {
          reply(asProblem(error, site.log).toFailure());
        }
      });
    };

  const subscribe = handler(async (listener, stream, reply) => {
    await site.limits.spend('subscriptions', listener.socket.id);
    if (listener.streams.size >= MAX_STREAMS_PER_SOCKET && !listener.streams.has(stream)) {
      const message = `One socket can follow at most ${MAX_STREAMS_PER_SOCKET} streams`;
      throw new Problem(429, 'too_many_streams', message);
    }
    await hub.identify(listener);
    if (listener.socket.connected) hub.subscribe(stream, { listener, reply });
  });

  const unsubscribe = handler((listener, stream, reply) => {
    hub.unsubscribe(stream, listener);
    reply({ success: true });
  });

  function forget(this: Socket) {
    hub.forget(listenerOf(this));
  }

  return (socket: Socket) => {
    socket.data = {
      socket,
      sessionToken: sessionToken(socket.request),
      viewer: null,
      streams: new Set(),
      unanswered: 0,
      queue: undefined,
    } satisfies Listener;
    socket.on('subscribe', subscribe).on('unsubscribe', unsubscribe).on('disconnect', forget);
  };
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
  io.on('connection', connectionHandler(site, hub));
  limitBacklogs(io, site.log);
  writeTogether(io);
  site.db.events.on('signal', (signal, events) => hub.onSignal(signal, events));
  site.db.events.on('signalsLost', () => hub.onSignalsLost());
  const timer = setInterval(() => void hub.catchUp(), CATCH_UP_MS);

  return () => {
    clearInterval(timer);
    // Closing the transport, not the socket, makes clients reconnect by themselves.
    io.engine.close();
  };
}
