import { api } from './api.ts';
import { liveStreams, socket } from './connection.ts';
import {
  currentUserId,
  currentUserStore,
  followOtherTabs,
  setCurrentUser,
} from './current-user.ts';
import { storedQueuesOf } from './picks/queue-names.ts';
import type { StreamState } from './reducers.ts';
import { loadSite } from './site.ts';

/** The stored user follows the user's stream, and is signed out if that stream is refused. */
function followAccount(userId: string) {
  const stream = `user:${userId}`;
  liveStreams.write(stream, undefined);
  const stopFollowing = liveStreams.follow(stream);
  const stopCopying = liveStreams.store.subscribe(({ streams }, before) => {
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

const RETRY_MS = 3000;

/** Picks that an earlier visit or another tab left waiting are sent from whichever page is open. */
function sendWaitingPicks() {
  if (storedQueuesOf(currentUserId()).length === 0) return;
  import('./picks/sender.ts').then(
    ({ sendAll }) => sendAll(),
    () => setTimeout(sendWaitingPicks, RETRY_MS),
  );
}

/** Browsers clear local storage sooner than cookies, and the cookie is what signs a user in. */
async function loadSessionUser() {
  if (currentUserStore.getState().known) return;
  const answer = await api('GET /api/auth/me').catch(() => undefined);
  // A refusal, or a login meanwhile, has already settled it.
  if (currentUserStore.getState().known) return;
  if (answer) setCurrentUser(answer.user);
  else setTimeout(() => void loadSessionUser(), RETRY_MS);
}

export function startLive() {
  const { user } = currentUserStore.getState();
  let stop = user && followAccount(user.id);
  currentUserStore.subscribe(({ user: next }, { user: previous }) => {
    if (next?.id === previous?.id) return;
    stop?.();
    // A socket keeps the cookie that it connected with, and what it saw was another person's view.
    socket.disconnect();
    liveStreams.store.setState({ streams: {} });
    stop = next && followAccount(next.id);
    socket.connect();
  });
  followOtherTabs();
  void loadSessionUser();
  currentUserStore.subscribe(({ known }, before) => {
    if (before.known && !known) void loadSessionUser();
  });

  sendWaitingPicks();
  socket.on('connect', sendWaitingPicks);
  // The tab that made a choice sends it. This one steps in if that tab is closed first.
  window.addEventListener('storage', () => setTimeout(sendWaitingPicks, RETRY_MS));

  // The site is read at each connection, since a restart may have changed its settings.
  socket.on('connect', loadSite);
  socket.on('site:changed', loadSite);
  window.addEventListener('offline', () => socket.io.engine.close());
  window.addEventListener('online', () => {
    if (socket.connected) return;
    socket.disconnect().connect();
  });
}
