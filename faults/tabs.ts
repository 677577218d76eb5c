import assert from 'node:assert/strict';
import { io } from 'socket.io-client';
import { vi } from 'vitest';
import { followStreams } from '#web/live/streams.ts';

/** A browser's socket, store and reducers, without the page. */
export function openTab(client, streams) {
  const socket = io(client.url, {
    extraHeaders: { cookie: client.cookie },
    transports: ['websocket'],
    reconnectionDelay: 100,
    reconnectionDelayMax: 500,
    forceNew: true,
  });
  const { store, follow } = followStreams(socket);
  for (const stream of streams) follow(stream);
  const held = (stream) => store.getState().streams[stream];
  const isLive = () =>
    socket.connected && streams.every((stream) => held(stream)?.state && !held(stream).stale);
  return { client, socket, streams, held, isLive };
}

/** A tab keeps what has scrolled out of a snapshot's page, and learns of an invoice when it closes. */
const COMPARABLE = {
  lobby: (state) => state,
  // With no game in progress, the live table's version is only the moment of the snapshot.
  // A tab reads its own rows from `mine` and `liveMine`, of which the other two are only copies.
  pool: (state) => ({
    ...state,
    me: state.mine[0],
    liveMe: state.liveMine[0],
    live: { ...state.live, version: undefined },
  }),
  // The lock mark here is as of the last reveal. The page reads the pool's, which is compared.
  members: ({ log, chat }) => ({ log: log.slice(0, 50), chat }),
  user: (state, fresh) => ({
    user: state.user,
    notifications: state.notifications.slice(0, 100),
    entries: state.entries.map(({ poolId, entryId }) => `${poolId} ${entryId}`).toSorted(),
    withdrawals: state.withdrawals,
    payments: fresh.payments
      .filter(({ status }) => status !== 'pending')
      .map(({ paymentHash }) => state.payments.find((held) => held.paymentHash === paymentHash)),
  }),
};

/** The tabs all show one person the same streams. `witness` is that person on another server. */
export async function expectFresh(tabs, witness) {
  const { socket, subscribe } = await witness.socket();
  const matches = async (stream) => {
    const { snapshot } = await subscribe(stream);
    const comparable = COMPARABLE[stream.split(':')[0]];
    const fresh = comparable(snapshot, snapshot);
    for (const tab of tabs) {
      assert.ok(tab.isLive(), 'The tab says that it is reconnecting');
      assert.deepEqual(comparable(tab.held(stream).state, snapshot), fresh);
    }
  };
  try {
    for (const stream of tabs[0].streams) {
      await vi.waitFor(() => matches(stream), { timeout: 45_000, interval: 250 });
    }
  } finally {
    socket.close();
  }
}
