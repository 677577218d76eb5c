import type { Server } from 'socket.io';
import { singleFlight } from '../platform/single-flight.ts';
import type { Site } from '../platform/site.ts';
import { withinTime } from '../platform/within-time.ts';
import type { Applicant, Listener } from './listener.ts';
import { Lobby } from './lobby.ts';
import { NUDGE, readCounters } from './outbox.ts';
import { Room } from './room.ts';
import type { LobbyTopic, Topic } from './topic.ts';

const PATIENCE_MS = 15_000;

export interface Topics {
  lobby: LobbyTopic;
  numbered: Record<string, Topic>;
}

/** This server's rooms, and the routing of signals to them. */
export class Hub {
  readonly listeners = new Set<Listener>();
  private readonly rooms = new Map<string, Room>();
  private readonly lobby: Lobby;

  /** Covers a signal that was lost, and notices when the database is. */
  readonly catchUp = singleFlight(
    async () => {
      if (this.listeners.size === 0) return;
      const reading = readCounters(this.site.db.reader(), [...this.rooms.keys()]);
      const counters = await withinTime(reading, PATIENCE_MS);
      for (const [stream, room] of this.rooms) {
        if ((counters.get(stream) ?? 0) > room.cursor) room.wake();
      }
    },
    (err) => {
      this.site.log.warn({ err }, 'Could not check the streams');
      // Other servers may be carrying on. Listeners show that they are behind until they can resubscribe.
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

  onSignal(signal: string) {
    const [kind, id = '', change] = signal.split(':');
    if (kind === 'lobby') this.lobby.poolChanged(id, change === 'created' ? 'created' : 'updated');
    else if (kind === 'site') this.lobby.reset();
    else if (kind === 'account') this.reauthenticate(({ viewer }) => viewer?.id === id);
    else if (kind === NUDGE) void this.rooms.get(`${id}:${change}`)?.nudge();
    else this.rooms.get(signal)?.wake();
  }

  onSignalsLost() {
    this.lobby.reset();
    this.reauthenticate(({ viewer }) => viewer !== null);
    for (const room of this.rooms.values()) void room.nudge();
    void this.catchUp();
  }

  private reauthenticate(affected: (listener: Listener) => boolean) {
    for (const listener of this.listeners) {
      if (!affected(listener)) continue;
      // When in doubt, hang up: the client reconnects and is checked like any other.
      this.recheck(listener).catch(() => listener.socket.conn.close());
    }
  }

  private async recheck(listener: Listener) {
    listener.viewer = await this.site.sessions.viewerOf(listener.sessionToken);
    for (const stream of listener.streams) await this.rooms.get(stream)?.recheck(listener);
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
