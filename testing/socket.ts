import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { notificationView } from '#domain/protocol/notifications.ts';
import { paymentView } from '#domain/protocol/payments.ts';
import { leaderboardView, participantView, poolView } from '#domain/protocol/pool-views.ts';
import { sheetView } from '#domain/protocol/sheets.ts';
import { liveView } from '#domain/protocol/standings.ts';
import { withdrawalView } from '#domain/protocol/withdrawals.ts';

const PATIENCE_MS = 45_000;

/** An event that carries what a route answers with is held to the same shape, in every test. */
const SHAPES = {
  'pool:created': poolView,
  'pool:updated': poolView,
  'participant:joined': participantView,
  'participant:left': participantView,
  'leaderboard:updated': leaderboardView,
  'live:updated': liveView,
  'entry:updated': sheetView,
  'payment:settled': paymentView,
  'payment:expired': paymentView,
  'payment:updated': paymentView,
  'withdrawal:updated': withdrawalView,
  'notification:created': notificationView,
};

export async function eventually(find, what = 'the condition') {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(5)) {
    const found = await find();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

/** A socket that keeps everything it is sent. */
export async function connectSocket(url, extraHeaders) {
  const socket = io(url, {
    extraHeaders,
    transports: ['websocket'],
    reconnection: false,
    forceNew: true,
  });
  const events = [];
  socket.onAny((event, envelope) => {
    events.push({ event, ...envelope });
    if (SHAPES[event]) assert.deepEqual(envelope.data, SHAPES[event].parse(envelope.data));
  });
  await new Promise((resolve, reject) => socket.on('connect', resolve).on('connect_error', reject));

  return {
    socket,
    events,
    subscribe: (stream) => socket.emitWithAck('subscribe', { stream }),
    unsubscribe: (stream) => socket.emitWithAck('unsubscribe', { stream }),
    /** The first event of that name, past or future, whose data matches. */
    receives: (name, matches = () => true) =>
      eventually(() => events.find(({ event, data }) => event === name && matches(data)), name),
  };
}
