import type { Socket } from 'socket.io-client';
import { createStore } from 'zustand';
import type { Failure } from '#domain/problem.ts';
import { judgeEvent, type Envelope, type SubscribeReply } from '#domain/protocol/streams.ts';
import { reduce } from './reducers.ts';

const SLOW_MS = 10_000;
const RETRY_MS = 2000;
/** Snapshots are large, and the server hangs up on a socket that lets too much pile up. */
const MAX_IN_FLIGHT = 8;
/** Moving between two pages that show one stream should not fetch it again. */
const LINGER_MS = 5000;
const FINAL_REFUSALS = new Set(['not_found', 'forbidden', 'sign_in_required', 'invalid_input']);

export interface Followed {
  state?: object;
  refusal?: Failure;
  /** The state is stale from a break or a gap until the next snapshot. */
  stale?: boolean;
  /** This counts snapshots, so that what was fetched beside the stream can be fetched again. */
  epoch?: number;
}

export interface LiveState {
  offline: boolean;
  /** This is the server's clock minus this device's, since the server's time decides locks. */
  clockOffset: number;
  streams: Record<string, Followed | undefined>;
}

interface Subscription {
  followers: number;
  /** This is undefined while a snapshot is on its way. */
  seq?: number;
  attempt: number;
}

/** The store either equals each stream that is followed, or marks it as stale. */
export function followStreams(socket: Socket) {
  const store = createStore<LiveState>(() => ({ offline: false, clockOffset: 0, streams: {} }));
  const subscriptions = new Map<string, Subscription>();
  const queued = new Set<string>();
  let inFlight = 0;
  const read = (stream: string) => store.getState().streams[stream];
  const write = (stream: string, followed: Followed | undefined) =>
    store.setState(({ streams }) => ({ streams: { ...streams, [stream]: followed } }));

  function subscribe(stream: string) {
    const subscription = subscriptions.get(stream);
    if (!subscription) return;
    const attempt = ++subscription.attempt;
    const isCurrent = () =>
      subscriptions.get(stream) === subscription && subscription.attempt === attempt;
    subscription.seq = undefined;
    if (read(stream)?.state) write(stream, { ...read(stream), stale: true });
    if (!socket.connected) return;
    if (inFlight >= MAX_IN_FLIGHT) return void queued.add(stream);
    queued.delete(stream);
    inFlight++;

    // A slow answer is waited for. Asking again would only add to the load that delays it.
    const markStale = () => write(stream, { ...read(stream), stale: true });
    const slow = setTimeout(() => isCurrent() && markStale(), SLOW_MS);
    // A promise would resolve too late, because the next event may follow in the same tick.
    socket.emit('subscribe', { stream }, (reply: SubscribeReply<object>) => {
      clearTimeout(slow);
      inFlight--;
      const [next] = queued;
      if (next) subscribe(next);
      if (!isCurrent()) return;
      if (reply.success) {
        subscription.seq = reply.seq;
        store.setState({ clockOffset: Date.parse(reply.serverTime) - Date.now() });
        write(stream, { state: reply.snapshot, epoch: (read(stream)?.epoch ?? 0) + 1 });
      } else if (FINAL_REFUSALS.has(reply.code)) {
        write(stream, { refusal: reply });
      } else {
        markStale();
        // The retries are spread out, since everyone was refused at the same moment.
        setTimeout(() => isCurrent() && subscribe(stream), RETRY_MS * (0.5 + Math.random()));
      }
    });
  }

  function receive(event: string, envelope: Envelope) {
    const { stream, seq, data } = envelope;
    const subscription = subscriptions.get(stream);
    const followed = read(stream);
    // A snapshot on its way may predate the loss of access, and no event would follow it.
    if (event === 'stream:closed' && subscription?.seq === undefined) return subscribe(stream);
    if (subscription?.seq === undefined || !followed?.state) return;
    if (event === 'stream:closed') return write(stream, { refusal: data as Failure });

    const verdict = event === 'stream:reset' ? 'gap' : judgeEvent(subscription.seq, envelope);
    if (verdict === 'gap') subscribe(stream);
    if (verdict !== 'apply') return;
    subscription.seq = seq ?? subscription.seq;
    write(stream, { ...followed, state: reduce(stream, event, followed.state, data) });
  }

  socket.onAny(receive);
  socket.on('connect', () => {
    inFlight = 0;
    for (const stream of subscriptions.keys()) subscribe(stream);
    store.setState({ offline: false });
  });
  socket.on('connect_error', () => store.setState({ offline: true }));
  socket.on('disconnect', (reason) =>
    store.setState({ offline: reason !== 'io client disconnect' }),
  );

  /** The function that this returns stops following. */
  function follow(stream: string) {
    const known = subscriptions.get(stream);
    const subscription = known ?? { followers: 0, attempt: 0 };
    subscriptions.set(stream, subscription);
    subscription.followers++;
    if (!known || read(stream)?.refusal) subscribe(stream);

    return () => {
      setTimeout(() => {
        if (--subscription.followers > 0) return;
        subscriptions.delete(stream);
        queued.delete(stream);
        write(stream, undefined);
        if (socket.connected) socket.emit('unsubscribe', { stream });
      }, LINGER_MS);
    };
  }

  return { store, follow, write };
}
