import { live, socket } from './connection.ts';
import { currentUserStore, followOtherTabs, setCurrentUser } from './current-user.ts';
import type { StreamState } from './reducers.ts';
import { loadSite } from './site.ts';

/** Copies the user's stream into the stored user, and signs out when the stream is refused. */
function followAccount(userId: string) {
  const stream = `user:${userId}`;
  live.write(stream, undefined);
  const stopFollowing = live.follow(stream);
  const stopCopying = live.store.subscribe(({ streams }, before) => {
    const followed = streams[stream];
    if (followed === before.streams[stream]) return;
    const user = (followed?.state as StreamState<'user'> | undefined)?.user;
    if (followed?.refusal) setCurrentUser(null);
    else if (user && user !== currentUserStore.getState().user) setCurrentUser(user);
  });
  return () => {
    stopCopying();
    stopFollowing();
  };
}

export function startLive() {
  const { user } = currentUserStore.getState();
  let stop = user && followAccount(user.id);
  currentUserStore.subscribe(({ user: next }, { user: previous }) => {
    if (next?.id === previous?.id) return;
    stop?.();
    // A socket keeps the cookie that it connected with, and what it saw was another person's view.
    socket.disconnect();
    live.store.setState({ streams: {} });
    stop = next && followAccount(next.id);
    socket.connect();
  });
  followOtherTabs();

  // At each connection, since a restart may have changed the settings.
  socket.on('connect', loadSite);
  window.addEventListener('offline', () => socket.io.engine.close());
  window.addEventListener('online', () => {
    if (socket.connected) return;
    socket.disconnect().connect();
  });
}
