import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';

const PATIENCE_MS = 45_000;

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
  socket.onAny((event, envelope) => events.push({ event, ...envelope }));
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
