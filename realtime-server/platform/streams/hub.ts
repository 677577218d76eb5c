import type { StoredEvent } from '../database/stored-event.ts';
import type { Server } from 'socket.io';
import { withinTime } from '../clock.ts';
import { singleFlight } from '../single-flight.ts';
import type { Site, Viewer } from '../site.ts';
import { type Applicant, type Listener, queueForListener } from './listener.ts';
import { Lobby } from './lobby.ts';
import { HINT, LOBBY_RESET, MANY_STREAMS, readCounters, SITE_CHANGED } from './outbox.ts';
import { Room } from './room.ts';
import type { LobbyTopic, Topic } from './topic.ts';

const TIMEOUT_MS = 15_000;
/** Checks take half of the database's connections, so checking everyone leaves room for picks. */
const CHECKS_AT_ONCE = 5;

export interface Topics {
  lobby: LobbyTopic;
  numbered: Record<string, Topic>;
}

/** Drops a listener whose rights are in doubt. It reconnects, and is checked like any other. */
const hangUp = ({ socket }: Listener) => socket.conn.close(true);

/** Keeps this server's rooms, and routes signals to them. */
export class Hub {
  private readonly listenersByUser = new Map<string, Set<Listener>>();
  private accountSignals = 0;
  private readonly rooms = new Map<string, Room>();
  private readonly lobby: Lobby;

  /** Wakes any room whose signal was lost, and resets every stream if the database is silent. */
  readonly catchUp = singleFlight(
    async () => {
      if (this.io.sockets.sockets.size === 0) return;
      const reading = readCounters(this.site.db.reader(), [...this.rooms.keys()]);
      const counters = await withinTime(reading, TIMEOUT_MS);
      for (const [stream, room] of this.rooms) {
        if ((counters.get(stream) ?? 0) > room.cursor) room.wake();
      }
    },
    (err) => {
      this.site.log.warn({ err }, 'Could not check the streams');
      // Other servers may be carrying on, so listeners show as behind until they can resubscribe.
      this.lobby.reset();
      for (const stream of this.rooms.keys()) this.io.to(stream).emit('stream:reset', { stream });
    },
  );

  constructor(
    private readonly site: Site,
    private readonly io: Server,
    private readonly topics: Topics,
  ) {
    this.lobby = new Lobby(site, io, topics.lobby);
  }

  subscribe(stream: string, applicant: Applicant) {
    applicant.listener.streams.add(stream);
    (stream === 'lobby' ? this.lobby : this.openRoom(stream)).add(applicant);
  }

  unsubscribe(stream: string, listener: Listener) {
    listener.streams.delete(stream);
    (stream === 'lobby' ? this.lobby : this.rooms.get(stream))?.remove(listener);
  }

  forget(listener: Listener) {
    this.setViewer(listener, null);
    for (const stream of listener.streams) this.unsubscribe(stream, listener);
  }

  /** Learns who is behind a socket now, and closes the streams that it may no longer hear. */
  async identify(listener: Listener) {
    const { viewer: before, sessionToken } = listener;
    const signalsBefore = this.accountSignals;
    this.setViewer(listener, await this.site.sessions.viewerOf(sessionToken));
    // A logout during the first look could not yet find this listener.
    if (!before && listener.viewer && this.accountSignals !== signalsBefore) {
      this.setViewer(listener, await this.site.sessions.viewerOf(sessionToken));
    }
    // A token is always one user's, so a right is lost only by a logout or a change of role.
    if (!before || before.isAdmin === listener.viewer?.isAdmin) return;
    try {
      for (const stream of listener.streams) await this.rooms.get(stream)?.recheck(listener);
    } catch {
      hangUp(listener);
    }
  }

  /** A signal is `lobby:<id>:<change>`, `account:<userId>`, `hint:<stream>` or a stream's name. */
  onSignal(signal: string, events?: StoredEvent[]) {
    const [kind, id = '', change] = signal.split(':');
    if (kind === 'lobby') this.lobby.changed(id, change === 'created' ? 'created' : 'updated');
    else if (kind === LOBBY_RESET) this.lobby.reset();
    else if (kind === SITE_CHANGED) this.io.emit('site:changed', { stream: 'site', data: null });
    else if (kind === 'account') void this.reauthenticate([this.listenersByUser.get(id)]);
    else if (kind === HINT) void this.rooms.get(`${id}:${change}`)?.hint();
    else if (kind === MANY_STREAMS) void this.catchUp();
    else this.rooms.get(signal)?.wake(events);
  }

  onSignalsLost() {
    this.lobby.reset();
    void this.reauthenticate([...this.listenersByUser.values()]);
    for (const room of this.rooms.values()) void room.hint();
    void this.catchUp();
  }

  private async reauthenticate(users: (Set<Listener> | undefined)[]) {
    this.accountSignals++;
    const waiting = users.flatMap((listeners) => [...(listeners ?? [])]);
    const checkInOrder = async () => {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const listener = next;
        await queueForListener(listener, () =>
          this.identify(listener).catch(() => hangUp(listener)),
        );
      }
    };
    await Promise.all(Array.from({ length: CHECKS_AT_ONCE }, checkInOrder));
  }

  private setViewer(listener: Listener, viewer: Viewer | null) {
    const { listenersByUser: byUser } = this;
    const was = listener.viewer?.id;
    listener.viewer = listener.socket.connected ? viewer : null;
    const now = listener.viewer?.id;
    if (now === was) return;
    if (now) byUser.set(now, (byUser.get(now) ?? new Set<Listener>()).add(listener));
    if (!was) return;
    byUser.get(was)?.delete(listener);
    if (byUser.get(was)?.size === 0) byUser.delete(was);
  }

  private openRoom(stream: string): Room {
    const open = this.rooms.get(stream);
    if (open) return open;
    const topic = this.topics.numbered[stream.slice(0, stream.indexOf(':'))];
    if (!topic) throw new Error(`No topic serves ${stream}`);
    const onEmpty = () => {
      if (this.rooms.get(stream) === room) this.rooms.delete(stream);
    };
    const room = new Room(stream, { site: this.site, io: this.io, topic, onEmpty });
    this.rooms.set(stream, room);
    return room;
  }
}
