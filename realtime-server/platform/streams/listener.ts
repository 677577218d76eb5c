import type { Socket } from 'socket.io';
import type { SubscribeReply } from '#domain/protocol/streams.ts';
import type { Viewer } from '../site.ts';
import type { Rights } from './topic.ts';

/** A listener is one connected socket, and whoever is behind it. */
export interface Listener {
  socket: Socket;
  sessionToken: string | undefined;
  viewer: Viewer | null;
  /** Holds the streams that it wants, whether or not it has been let in yet. */
  streams: Set<string>;
  /** Counts its messages that have had no reply yet. */
  unanswered: number;
  /** Holds the last of its queued work, while there is any. */
  queue: Promise<void> | undefined;
}

/** Work for one listener runs in order. `work` must deal with its own failure. */
export function queueForListener(listener: Listener, work: () => Promise<void>) {
  const queued = (listener.queue ?? Promise.resolve()).then(async () => {
    if (listener.socket.connected) await work();
    if (listener.queue === queued) listener.queue = undefined;
  });
  listener.queue = queued;
  return queued;
}

export interface Applicant {
  listener: Listener;
  rights?: Rights | void;
  reply(answer: SubscribeReply): void;
}

const MESSAGES_PER_MS = 20;
const LONGEST_REST_MS = 1000;

/** A first change goes out at once. A large room then rests, and what follows is merged. */
export const restAfterSending = (listeners: number) =>
  Math.min(LONGEST_REST_MS, Math.floor(listeners / MESSAGES_PER_MS));
